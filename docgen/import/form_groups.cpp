#include "docgen/import/form_groups.h"

#include "docgen/import/form_caveats.h"
#include "docgen/import/form_wording.h"
#include "model/forms/listing.h"
#include "support/error.h"

namespace clptx::importer {
namespace {

/// The last heading, if some caveats hold for many groups.
constexpr std::string_view kCommonCaveats = "Rules for all forms";

/// One choice, as each row of a group offers it.
struct SlotColumn {
  forms::SlotKey key;
  /// What tells options apart.
  forms::Words option;
  std::string title;
  /// Null where a row lacks it.
  std::vector<const forms::Slot*> cells;

  [[nodiscard]] const forms::Slot& first() const { return **std::ranges::find_if(cells, std::identity{}); }
  [[nodiscard]] bool has_one_list() const {
    return std::ranges::all_of(cells, [&](const auto* cell) { return !cell || cell->words == first().words; });
  }
  [[nodiscard]] bool is_shared() const {
    return has_one_list() &&
           std::ranges::all_of(cells, [&](const auto* cell) { return cell && cell->optional == first().optional; });
  }
  [[nodiscard]] bool is_optional() const {
    return std::ranges::any_of(cells, [](const auto* cell) { return !cell || cell->optional; });
  }
  /// The pattern has its words, and not a placeholder.
  [[nodiscard]] bool is_spelt_out() const {
    constexpr std::size_t kLongest = 12;
    const bool is_short = key.role != forms::kTypeRole && join(forms::dotted(first().words), "|").size() <= kLongest;
    return !option.empty() || (has_one_list() && (first().words.size() == 1 || (is_shared() && is_short)));
  }
};

std::string slot_title(const forms::Slot& slot, const forms::SlotKey& key, const Strings& type_roles) {
  constexpr std::array<std::string_view, 5> kOrdinals{"", "second ", "third ", "fourth ", "fifth "};
  if (slot.leading) return slot.role == forms::kOptionRole ? "variant" : std::string(slot.role);
  if (slot.role == forms::kTypeRole && std::cmp_less(key.position, type_roles.size())) return type_roles[key.position];
  return std::string(kOrdinals.at(key.position)).append(slot.role);
}

std::vector<SlotColumn> slot_columns(const DigestRows& rows, const Strings& type_roles) {
  std::vector<SlotColumn> columns;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<forms::SlotKey> keys = forms::slot_keys(rows[row].slots);
    std::ptrdiff_t place = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const forms::Slot& slot = rows[row].slots[i];
      if (slot.words.empty()) continue;
      const SlotColumn wanted{.key = keys[i],
                              .option = keys[i].role == forms::kOptionRole ? slot.words : forms::Words{},
                              .title = slot_title(slot, keys[i], type_roles),
                              .cells = std::vector<const forms::Slot*>(rows.size())};
      auto column = std::ranges::find_if(
          columns, [&](const SlotColumn& one) { return one.key == wanted.key && one.option == wanted.option; });
      if (column == columns.end()) column = columns.insert(columns.begin() + place, wanted);
      column->cells[row] = &slot;
      place = std::max(place, column + 1 - columns.begin());
    }
  }
  return columns;
}

std::string pattern_of(std::string_view opcode, const std::vector<SlotColumn>& columns) {
  std::string pattern(opcode);
  for (const SlotColumn& column : columns) {
    const bool is_choice = column.is_spelt_out() && column.first().words.size() > 1;
    const std::string piece =
        column.is_spelt_out() ? join(forms::dotted(column.first().words), "|") : ".<" + column.title + ">";
    const std::string required = is_choice ? "(" + piece + ")" : piece;
    pattern += column.is_optional() ? "{" + piece + "}" : required;
  }
  return pattern;
}

Text slot_text(const forms::Slot* slot) {
  if (slot == nullptr) return {{.text = "–"}};
  Text text = word_links(slot->words);
  if (slot->optional) text.push_back({.text = " or none"});
  return text;
}

/// The words of a row that the pattern spells out, but for those that every row must have.
Text options_text(const std::vector<SlotColumn>& columns, std::size_t row, bool optional) {
  Text text;
  for (const SlotColumn& column : columns) {
    const forms::Slot* slot = column.cells[row];
    if (!column.is_spelt_out() || (column.is_shared() && !optional) || slot == nullptr || slot->optional != optional)
      continue;
    if (!text.empty()) text.push_back({.text = ", "});
    append(text, word_links(slot->words, " or "));
  }
  return text;
}

/// The operands that some mnemonic of the row has.
std::vector<forms::Parameter> parameters_of(const forms::DigestRow& row, std::vector<forms::Parameter> parameters) {
  std::erase_if(parameters, [&](const forms::Parameter& parameter) {
    return !parameter.only_with.empty() && !forms::within({.all = {parameter.only_with}}, row.slots);
  });
  for (forms::Parameter& parameter : parameters) parameter.parts = parameters_of(row, parameter.parts);
  return parameters;
}

struct TitledColumn {
  std::string title;
  std::vector<Text> cells;
  /// What stands between two cells if their rows become one. Empty if they cannot.
  std::string joint;

  [[nodiscard]] bool is_uniform() const {
    return std::ranges::adjacent_find(cells, std::not_equal_to{}) == cells.end();
  }
};

/// Makes one row of any two that differ in one list of choices. Returns whether it found such.
bool join_two_rows(std::vector<TitledColumn>& columns) {
  for (std::size_t later = 1; later < columns.front().cells.size(); ++later) {
    for (std::size_t row = 0; row < later; ++row) {
      const auto differs = [&](const TitledColumn& column) { return column.cells[row] != column.cells[later]; };
      const auto count = std::ranges::count_if(columns, differs);
      const auto column = std::ranges::find_if(columns, differs);
      if (count > 1 || (count == 1 && column->joint.empty())) continue;
      if (count == 1) {
        column->cells[row].push_back({.text = column->joint});
        append(column->cells[row], column->cells[later]);
      }
      for (TitledColumn& one : columns) one.cells.erase(one.cells.begin() + static_cast<std::ptrdiff_t>(later));
      return true;
    }
  }
  return false;
}

/// A table of what differs between rows, and then a list of what does not.
Blocks table_and_list(std::vector<TitledColumn> columns) {
  for (bool joined = true; joined;) joined = join_two_rows(columns);
  Strings header;
  std::vector<std::vector<Text>> rows(columns.back().cells.size());
  Block list{.kind = Block::Kind::terms};
  for (TitledColumn& column : columns) {
    auto& [title, cells, joint] = column;
    if (column.is_uniform()) {
      if (!cells.front().empty()) list.children.push_back(item(cells.front(), {{.text = capitalised(title)}}));
      continue;
    }
    header.push_back(capitalised(title));
    for (std::size_t i = 0; i < cells.size(); ++i) rows[i].push_back(std::move(cells[i]));
  }
  Blocks blocks;
  if (!header.empty()) blocks.push_back(table(header, rows));
  if (!list.children.empty()) blocks.push_back(std::move(list));
  return blocks;
}

struct GroupListing {
  Strings patterns;
  Blocks details;
};

/// The choices that the pattern has placeholders for. Those that every row makes come first.
std::vector<TitledColumn> choice_columns(std::vector<SlotColumn> slots) {
  std::erase_if(slots, [](const SlotColumn& slot) { return slot.is_spelt_out(); });
  std::ranges::stable_sort(
      slots, {}, [](const SlotColumn& slot) { return slot.is_optional() || slot.key.role == forms::kRoundingRole; });
  std::vector<TitledColumn> columns;
  for (const SlotColumn& slot : slots) {
    columns.push_back({.title = slot.title, .joint = slot.is_optional() ? "" : " "});
    for (const forms::Slot* cell : slot.cells) columns.back().cells.push_back(slot_text(cell));
  }
  return columns;
}

GroupListing list_group(const db::Guide& guide, DigestRows rows) {
  const Blocks caveats = take_common_caveats({&rows}, 1);
  const forms::Form& first = *rows.front().form;
  const std::vector<SlotColumn> slots = slot_columns(rows, guide.type_roles(forms::mnemonics(first, {}, 1).at(0)));
  TitledColumn required{.title = "must have"};
  TitledColumn optional{.title = "may have"};
  TitledColumn operands{.title = "operands", .joint = "; or "};
  TitledColumn needs{.title = "needs"};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    required.cells.push_back(options_text(slots, row, false));
    optional.cells.push_back(options_text(slots, row, true));
    const std::string spelled = forms::spelled(parameters_of(rows[row], rows[row].form->parameters));
    operands.cells.push_back({spelled.empty() ? Run{.text = "none"} : code_run(spelled)});
    needs.cells.push_back(needs_with_caveats(rows[row]));
  }
  std::vector<TitledColumn> columns = choice_columns(slots);
  GroupListing listing{.patterns = {pattern_of(first.opcode, slots)}};
  if (!operands.is_uniform()) {
    listing.patterns.front() += " <operands>";
  } else if (const Run& shared = operands.cells.front().front(); shared.has(Run::code)) {
    listing.patterns.front() += " " + shared.text;
  }
  // The pattern says what all rows share.
  const bool has_optional = !optional.is_uniform() || (!required.is_uniform() && !optional.cells.front().empty());
  if (!has_optional) required.title = "with";
  if (!required.is_uniform()) columns.push_back(required);
  if (has_optional) columns.push_back(optional);
  if (!operands.is_uniform()) columns.push_back(operands);
  columns.push_back(needs);
  listing.details = table_and_list(std::move(columns));
  append(listing.details, caveats);
  return listing;
}

std::size_t count_caveats(const DigestRows& rows) {
  std::size_t count = 0;
  for (const forms::DigestRow& row : rows) count += row.caveats.size();
  return count;
}

Block pointer_to_common_caveats() {
  return paragraph(
      {{.text = fmt::format("Some of these choices need more, or rule each other out: see “{}”.", kCommonCaveats),
        .style = Run::emphasis}});
}

std::vector<DigestRows> rows_by_group(std::string_view opcode, const std::vector<FormGroup>& groups) {
  std::vector<std::vector<const forms::Form*>> members(groups.size());
  for (const forms::Form& form : forms::forms_of(opcode)) {
    const std::string plainest = forms::mnemonics(form, {}, 1).at(0);
    const auto group =
        std::ranges::find_if(groups, [&](const FormGroup& one) { return db::selects(one.selector, plainest); });
    if (group == groups.end()) throw Error("no x:group selects {}", plainest);
    members[group - groups.begin()].push_back(&form);
  }
  std::vector<DigestRows> rows;
  std::ranges::transform(members, std::back_inserter(rows), forms::digest);
  return rows;
}

}  // namespace

Blocks grouped_forms(const db::Guide& guide, const Strings& opcodes, const std::vector<FormGroup>& groups) {
  if (groups.empty()) return grouped_forms(guide, opcodes, {FormGroup{}});
  std::vector<std::vector<GroupListing>> listings(groups.size());
  Blocks common;
  for (const std::string& opcode : opcodes) {
    std::vector<DigestRows> rows = rows_by_group(opcode, groups);
    std::vector<DigestRows*> all;
    all.reserve(rows.size());
    for (DigestRows& some : rows) all.push_back(&some);
    std::vector<std::size_t> counts;
    std::ranges::transform(rows, std::back_inserter(counts), count_caveats);
    if (opcodes.size() == 1) common = take_common_caveats(all, std::max<std::size_t>(2, (2 * groups.size() + 4) / 5));
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (rows[i].empty()) continue;
      GroupListing listing = list_group(guide, rows[i]);
      if (count_caveats(rows[i]) < counts[i]) listing.details.push_back(pointer_to_common_caveats());
      // The opcodes of one page mostly have the same forms.
      const auto same = std::ranges::find(listings[i], listing.details, &GroupListing::details);
      if (same == listings[i].end()) {
        listings[i].push_back(std::move(listing));
      } else {
        append(same->patterns, listing.patterns);
      }
    }
  }
  Blocks blocks;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (listings[i].empty()) throw Error("the x:group '{}' has no form", groups[i].title);
    if (!groups[i].title.empty()) blocks.push_back({.kind = Block::Kind::heading, .text = {{.text = groups[i].title}}});
    if (!groups[i].introduction.empty()) blocks.push_back(paragraph(groups[i].introduction));
    for (GroupListing& listing : listings[i]) {
      blocks.push_back(code_block(join(listing.patterns, "\n"), "ptx-syntax"));
      append(blocks, std::move(listing.details));
    }
  }
  if (!common.empty())
    blocks.push_back({.kind = Block::Kind::heading, .text = {{.text = std::string(kCommonCaveats)}}});
  append(blocks, std::move(common));
  return blocks;
}

}  // namespace clptx::importer
