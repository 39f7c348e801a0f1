#include "docgen/article/fact_tables.h"

#include <fmt/core.h>

#include <array>
#include <functional>

#include "model/database/ptx_guide.h"

namespace clptx::article {
namespace {

using Kind = Fact::Kind;

constexpr std::array<std::pair<const char*, const char*>, 4> kVendors{
    {{"opencl", "OpenCL C"}, {"ptx", "PTX"}, {"cuda", "CUDA"}, {"llvm", "LLVM"}}};

struct Column {
  std::string title;
  std::function<Text(const Fact&)> cell;
  /// Stands in an empty cell, if any other cell has text.
  std::string otherwise;
};

Text words(std::string text) { return text.empty() ? Text{} : Text{{.text = std::move(text)}}; }
Text code(std::string text) { return text.empty() ? Text{} : Text{code_run(std::move(text))}; }

Column attribute_column(std::string title, const std::string& attribute, std::string otherwise = "") {
  return {.title = std::move(title),
          .cell = [attribute](const Fact& fact) { return code(fact.get(attribute)); },
          .otherwise = std::move(otherwise)};
}

/// Its modifiers stand as code.
Text forms_in_words(const Fact& fact) {
  Text text;
  for (const std::string& word : split(db::describe_forms(fact.get("forms")))) {
    if (!text.empty()) text.push_back({.text = " "});
    const bool ends_phrase = word.ends_with(',');
    text.push_back({.text = word.substr(0, word.size() - (ends_phrase ? 1 : 0)),
                    .style = word.starts_with('.') ? Run::code : Run::plain});
    if (ends_phrase) text.push_back({.text = ","});
  }
  return text;
}

/// Links each word of an equivalent to its page, should it have one.
Text foreign_code(const Fact& fact, const std::string& attribute) {
  const std::string prefix = attribute == "llvm" || attribute == "opencl" ? "" : attribute + ":";
  Text text;
  for (const std::string& word : split(fact.get(attribute))) {
    if (!text.empty()) text.push_back(code_run(" "));
    text.push_back(code_run(word, prefix + word.substr(0, word.find_first_of(",(<"))));
  }
  return text;
}

/// Writes "a a_sat a_rtz a_sat_rtz" as "a[_sat][_rtz]".
std::string abbreviate_patterns(const Strings& patterns) {
  std::vector<Strings> names;
  for (const std::string& pattern : patterns)
    names.push_back(split(replace_all(replace_all(db::unqualified(pattern), "#", "[n]"), "_", " _")));
  const auto merge_a_pair = [&] {
    for (Strings& longer : names) {
      for (std::size_t i = longer.size(); i-- > 1;) {
        Strings without = longer;
        without.erase(without.begin() + static_cast<std::ptrdiff_t>(i));
        if (longer[i].starts_with('[') || !contains(names, without)) continue;
        longer[i] = "[" + longer[i] + "]";
        std::erase(names, without);
        return true;
      }
    }
    return false;
  };
  constexpr std::size_t kMostToMerge = 64;
  for (bool merged = names.size() <= kMostToMerge; merged;) merged = merge_a_pair();
  Strings written;
  for (const Strings& pieces : names) written.push_back(join(pieces, ""));
  return join(written, ", ");
}

/// Where a remark is repeated, puts each remark once in a numbered list, and its number in the rows.
Blocks take_out_remarks(std::vector<Fact>& facts) {
  std::vector<Text> remarks;
  std::size_t count = 0;
  for (const Fact& fact : facts) {
    if (fact.remark.empty()) continue;
    add_once(remarks, fact.remark);
    ++count;
  }
  if (count < remarks.size() + 2) return {};
  for (Fact& fact : facts) {
    if (!fact.remark.empty())
      fact.remark = words(fmt::format("note {}", std::ranges::find(remarks, fact.remark) - remarks.begin() + 1));
  }
  Block list{.kind = Block::Kind::numbers};
  for (Text& remark : remarks) list.children.push_back(item(std::move(remark)));
  return {list};
}

std::string bound_of(const Fact& fact) {
  if (!fact.get("ulp").empty()) return fact.get("ulp") + " ulp";
  if (!fact.get("absolute").empty()) return "absolute error " + fact.get("absolute");
  if (!fact.get("relative").empty()) return "relative error " + fact.get("relative");
  return fact.get("is") == "correctly-rounded" ? "correctly rounded" : fact.get("is");
}

std::vector<Column> columns_of(Kind kind) {
  const auto remark = [](const Fact& fact) { return fact.remark; };
  switch (kind) {
    case Kind::accuracy:
      return {
          {.title = "Mode", .cell = [](const Fact& fact) { return words(fact.get("mode")); }, .otherwise = "default"},
          {.title = "Bound", .cell = [](const Fact& fact) { return words(bound_of(fact)); }},
          attribute_column("Over", "over"),
          {.title = "Note", .cell = remark}};
    case Kind::domain:
      return {attribute_column("Arguments", "arguments"),
              {.title = "Other results", .cell = [](const Fact& fact) { return words(fact.get("outside")); }},
              {.title = "Note", .cell = remark}};
    case Kind::precondition:
      return {{.title = "Needs", .cell = remark}};
    case Kind::special:
      return {attribute_column("Arguments", "arguments"),
              attribute_column("Result", "result"),
              attribute_column("Stores", "stores"),
              {.title = "Note", .cell = remark}};
    case Kind::equivalent:
      break;
  }
  std::vector<Column> columns;
  columns.reserve(kVendors.size() + 1);
  for (const auto& vendor : kVendors)
    columns.push_back(
        {.title = vendor.second, .cell = [vendor](const Fact& fact) { return foreign_code(fact, vendor.first); }});
  columns.push_back({.title = "Differences", .cell = remark, .otherwise = "none"});
  return columns;
}

Block fact_table(const std::vector<Fact>& facts, bool name_functions) {
  std::vector<Column> columns{
      {.title = "Forms", .cell = forms_in_words, .otherwise = "all"},
      {.title = "Type", .cell = [](const Fact& fact) { return words(join(fact.types, ", ")); }, .otherwise = "all"}};
  if (name_functions) {
    const auto names = [](const Fact& fact) { return code(abbreviate_patterns(fact.functions)); };
    columns.insert(columns.begin(), {.title = "Function", .cell = names, .otherwise = "all"});
  }
  append(columns, columns_of(facts.front().kind));
  std::erase_if(columns, [&](const Column& column) {
    return std::ranges::all_of(facts, [&](const Fact& fact) { return column.cell(fact).empty(); });
  });
  Strings header;
  for (const Column& column : columns) header.push_back(column.title);
  std::vector<std::vector<Text>> rows;
  for (const Fact& fact : facts) {
    rows.emplace_back();
    for (const Column& column : columns) {
      const Text cell = column.cell(fact);
      rows.back().push_back(cell.empty() ? words(column.otherwise) : cell);
    }
  }
  return table(header, rows);
}

Blocks fact_blocks(std::vector<Fact> rows, FactLayout layout) {
  constexpr std::size_t kMostRows = 40;
  constexpr std::size_t kRowsOfSample = 8;
  const std::size_t count = rows.size();
  const bool is_about_names = std::ranges::none_of(rows, [](const Fact& fact) { return fact.functions.empty(); });
  if (layout.abridge && is_about_names && count > kMostRows) rows.resize(kRowsOfSample);
  const Blocks notes = rows.front().kind == Kind::precondition ? Blocks() : take_out_remarks(rows);
  Blocks blocks{fact_table(rows, layout.name_functions)};
  if (const Blocks& lines = blocks.front().children;
      count == 1 && lines.front().children.size() == 1 && rows.front().kind != Kind::precondition)
    return {paragraph(flatten({lines.back()}))};
  // Below a long table, the notes would be out of sight.
  blocks.insert(rows.size() > kMostRows ? blocks.begin() : blocks.end(), notes.begin(), notes.end());
  if (rows.size() < count) {
    blocks.push_back(paragraph(fmt::format(
        "There are {} more rows. Look up a full name for its own, or add --concrete for all.", count - rows.size())));
  }
  return blocks;
}

Text equivalent_line(const Fact& fact) {
  Text line;
  for (const auto& [attribute, vendor] : kVendors) {
    if (fact.get(attribute).empty()) continue;
    line.push_back({.text = std::string(line.empty() ? "" : ", ") + vendor + " "});
    append(line, foreign_code(fact, attribute));
  }
  line.push_back({.text = fact.remark.empty() ? "." : ". "});
  append(line, fact.remark);
  return line;
}

}  // namespace

std::vector<Section> fact_sections(const std::vector<Fact>& facts, FactLayout layout) {
  constexpr std::array kTitles{"Accuracy", "Domain", "Special values", "Equivalents", "Preconditions"};
  std::vector<Section> sections;
  for (std::size_t kind = 0; kind < kTitles.size(); ++kind) {
    std::vector<Fact> rows;
    std::ranges::copy_if(facts, std::back_inserter(rows), [&](const Fact& fact) {
      const bool says_nothing =
          fact.kind == Kind::domain && fact.remark.empty() && split(fact.get("arguments"), "any; ").empty();
      return fact.kind == static_cast<Kind>(kind) && !says_nothing;
    });
    if (rows.empty()) continue;
    sections.push_back({.id = std::string(Fact::kKindNames.at(kind)),
                        .title = kTitles.at(kind),
                        .blocks = fact_blocks(std::move(rows), layout)});
  }
  return sections;
}

Blocks fact_lines(const std::vector<Fact>& facts, std::string_view type) {
  constexpr std::size_t kMostEquivalents = 2;
  Strings bounds;
  Blocks equivalents;
  for (const Fact& fact : facts) {
    if (!type.empty() && !fact.types.empty() && !contains(fact.types, type)) continue;
    const std::string types = type.empty() && !fact.types.empty() ? " for " + join_prose(fact.types, "and") : "";
    if (fact.kind == Kind::accuracy && contains(Strings{"", "relaxed"}, fact.get("mode"))) {
      const std::string over = fact.get("over").empty() ? "" : " over " + fact.get("over");
      bounds.push_back(bound_of(fact) + types + over + (fact.get("mode").empty() ? "" : " with relaxed math"));
    } else if (fact.kind == Kind::equivalent && equivalents.size() < kMostEquivalents) {
      equivalents.push_back(
          paragraph({{.text = (fact.remark.empty() ? "Same as" : "Close to") + types + ":", .style = Run::strong},
                     {.text = " "}}));
      append(equivalents.back().text, equivalent_line(fact));
    }
  }
  Blocks lines;
  if (!bounds.empty())
    lines.push_back(paragraph({{.text = "Accuracy:", .style = Run::strong}, {.text = " " + join(bounds, "; ") + "."}}));
  append(lines, std::move(equivalents));
  return lines;
}

}  // namespace clptx::article
