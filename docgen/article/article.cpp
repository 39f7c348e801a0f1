#include "docgen/article/article.h"

#include <fmt/core.h>

#include "docgen/article/accumulation_article.h"
#include "docgen/article/availability.h"
#include "docgen/article/fact_tables.h"
#include "docgen/article/fragment_article.h"
#include "docgen/article/generic_signatures.h"
#include "docgen/article/variant.h"

namespace clptx::article {
namespace {

/// Sections that follow the numeric facts.
bool is_back_matter(const Section& section) {
  return section.id.starts_with("example") || section.id == "seealso" || section.id == "specification" ||
         section.id == "equivalent";
}

void add_section(Article& article, Section section) {
  if (section.blocks.empty()) return;
  const auto same = std::ranges::find(article.sections, section.title, &Section::title);
  if (same == article.sections.end()) {
    article.sections.push_back(std::move(section));
  } else {
    // Pages on one name often repeat each other.
    std::erase_if(section.blocks, [&](const Block& block) { return contains(same->blocks, block); });
    append(same->blocks, std::move(section.blocks));
  }
}

/// `name` tells the language.
Block signature_block(const Strings& lines, std::string_view name) {
  return code_block(join(lines, "\n"), std::string(db::dialect_name(db::dialect_of(name))));
}

void add_synopsis(Article& article, const Strings& lines, std::string_view name) {
  if (!lines.empty())
    add_section(article, {.id = "synopsis", .title = "Synopsis", .blocks = {signature_block(lines, name)}});
}

Strings signature_lines(const Symbol& symbol, const ArticleOptions& options) {
  if (!symbol.value.empty()) return {fmt::format("#define {} {}", symbol.name, symbol.value)};
  const std::vector<db::Overload> overloads = overloads_in(symbol, options.version);
  return options.concrete ? concrete_lines(overloads) : generic_signatures(overloads);
}

/// Leaves out the parameters that only the other names of a family have.
void keep_own_parameters(Section& section, const Symbol& symbol) {
  Strings own;
  for (const db::Overload& overload : symbol.overloads) {
    for (const db::Parameter& parameter : overload.signature.parameters) add_once(own, parameter.name);
  }
  if (contains(own, "")) return;
  for (Block& list : section.blocks) {
    if (list.kind != Block::Kind::terms) continue;
    for (Block& entry : list.children) {
      Strings names = split(plain_text(entry.text), ", *");
      const auto dropped = std::erase_if(names, [&](const std::string& name) { return !contains(own, name); });
      if (dropped > 0) entry.text = names.empty() ? Text{} : Text{{.text = join(names, ", ")}};
    }
    std::erase_if(list.children, [](const Block& entry) { return entry.text.empty(); });
  }
  std::erase_if(section.blocks, [](const Block& list) { return list.text.empty() && list.children.empty(); });
}

/// The page as it concerns one of its names.
Page page_for(const Symbol& symbol, Page page) {
  if (page.names.size() < 2 || db::dialect_of(symbol.name) != db::Dialect::opencl) return page;
  for (Section& section : page.sections) {
    if (section.id != "parameters") continue;
    if (symbol.overloads.empty()) section.blocks.clear();
    // Imported pages do not always spell a parameter as their prototypes do.
    if (page.origin.file.empty()) keep_own_parameters(section, symbol);
  }
  return page;
}

/// Points from a name to the others on its page, or to the page if they are many.
Blocks family_blocks(const Symbol& symbol, const Page& page) {
  constexpr std::size_t kMostListed = 16;
  Text line;
  if (page.names.size() > kMostListed && !contains(page.names, page.id)) {
    line = {
        {.text = fmt::format("One of {} names; see ", page.names.size())}, code_run(page.id, page.id), {.text = "."}};
    return {paragraph(line)};
  }
  for (const std::string& name : page.names) {
    if (name == symbol.name) continue;
    if (!line.empty()) line.push_back({.text = ", "});
    line.push_back(code_run(std::string(db::unqualified(name)), name));
  }
  return line.empty() ? Blocks{} : Blocks{paragraph(line)};
}

void add_origins(Article& article, const std::vector<Page>& pages, const std::vector<Symbol>& symbols) {
  Strings places;
  Strings files;
  Strings notices;
  const auto add = [&](const db::Origin& origin) {
    if (origin.file.empty() || contains(files, origin.file)) return;
    files.push_back(origin.file);
    places.push_back(fmt::format("{}:{}", fs::path(origin.file).filename().string(), origin.line));
  };
  for (const Page& page : pages) {
    add(page.origin);
    if (!page.notice.empty()) add_once(notices, page.notice);
  }
  for (const Symbol& symbol : symbols) {
    for (const db::Overload& overload : symbol.overloads) add(overload.origin);
  }
  if (!places.empty())
    add_section(article, {.id = "origin", .title = "Imported from", .blocks = {paragraph(join(places, ", "))}});
  for (const std::string& notice : notices)
    add_section(article, {.id = "copyright", .title = "Copyright", .blocks = {paragraph(notice)}});
}

/// Cuts an opcode's hundreds of equivalents down to a sample.
Section abridged(Section section) {
  constexpr std::size_t kMostRows = 40;
  constexpr std::size_t kRowsOfSample = 8;
  if (section.id != "equivalent" || section.blocks.empty() || section.blocks.front().children.size() <= kMostRows)
    return section;
  const Blocks rows = std::exchange(section.blocks.front().children, {});
  for (std::size_t i = 0; i < rows.size(); i += rows.size() / kRowsOfSample)
    section.blocks.front().children.push_back(rows[i]);
  section.blocks.push_back(paragraph(
      fmt::format("This is a sample of {} forms. Look up a whole mnemonic for its own, or add --concrete for all.",
                  rows.size() - 1)));
  return section;
}

void add_body(Article& article, const std::vector<Page>& pages, const std::vector<Symbol>& symbols,
              std::vector<Section> middle, const ArticleOptions& options) {
  const auto add_prose = [&](bool back_matter) {
    for (const Page& page : pages) {
      for (const Section& section : page.sections) {
        const bool is_whole = options.concrete || options.unabridged || db::dialect_of(page.id) != db::Dialect::ptx;
        if (is_back_matter(section) == back_matter) add_section(article, is_whole ? section : abridged(section));
      }
    }
  };
  add_prose(false);
  for (const Symbol& symbol : symbols) {
    if (db::dialect_of(symbol.name) != db::Dialect::ptx) continue;
    add_section(article, opcode_accumulation(db::unqualified(symbol.name)));
    add_section(article, opcode_fragments(db::unqualified(symbol.name)));
  }
  for (Section& section : middle) add_section(article, std::move(section));
  add_prose(true);
  add_origins(article, pages, symbols);
}

/// Lists the names that have something to say for themselves.
Blocks name_list(const Page& page, const std::vector<Symbol>& symbols) {
  Block list{.kind = Block::Kind::terms};
  for (const Symbol& symbol : symbols) {
    if (symbol.summary == page.purpose && (symbol.kind == Symbol::Kind::function || symbols.size() == 1) &&
        symbol.value.empty())
      continue;
    const Run name = code_run(std::string(db::unqualified(symbol.name)));
    Text text{{.text = symbol.summary}};
    if (!symbol.value.empty()) append(text, {{.text = ": "}, code_run(symbol.value)});
    if (!list.children.empty() && plain_text(flatten(list.children.back().children)) == plain_text(text)) {
      append(list.children.back().text, {{.text = ", "}, name});
    } else {
      list.children.push_back(item(text, {name}));
    }
  }
  return list.children.empty() ? Blocks{} : Blocks{list};
}

/// Explains each distinct part of a family's names.
Blocks part_list(const std::vector<Symbol>& symbols) {
  std::vector<const NamePart*> parts;
  Strings seen;
  for (const Symbol& symbol : symbols) {
    for (const NamePart& part : symbol.parts) {
      const std::string key = part.text + plain_text(part.meaning);
      if (part.meaning.empty() || contains(seen, key)) continue;
      seen.push_back(key);
      const auto last_of_kind = std::ranges::find(parts.rbegin(), parts.rend(), part.kind, &NamePart::kind);
      parts.insert(last_of_kind == parts.rend() ? parts.end() : last_of_kind.base(), &part);
    }
  }
  Block list{.kind = Block::Kind::terms};
  for (const NamePart* part : parts) list.children.push_back(explain_part(*part));
  return list.children.empty() ? Blocks{} : Blocks{list};
}

std::string sentence(const std::string& text) { return text.empty() || text.ends_with('.') ? text : text + "."; }

}  // namespace

std::vector<db::Overload> overloads_in(const Symbol& symbol, std::optional<db::Version> version) {
  std::vector<db::Overload> overloads;
  std::ranges::copy_if(symbol.overloads, std::back_inserter(overloads), [&](const db::Overload& overload) {
    return !version || overload.availability.versions.has(*version);
  });
  return overloads;
}

Strings concrete_lines(const std::vector<db::Overload>& overloads) {
  Strings lines;
  lines.reserve(overloads.size());
  for (const db::Overload& overload : overloads) lines.push_back(db::to_string(overload.signature) + ";");
  return lines;
}

Article symbol_article(const Database& database, const Symbol& symbol, const ArticleOptions& options) {
  std::vector<Page> pages;
  pages.reserve(symbol.pages.size());
  for (const db::PageRef& reference : symbol.pages) pages.push_back(page_for(symbol, database.page(reference)));
  Article article{.title = std::string(db::unqualified(symbol.name)),
                  .summary = symbol.summary,
                  .category = pages.empty() ? "" : pages.back().category};
  add_synopsis(article, signature_lines(symbol, options), symbol.name);
  add_section(article,
              {.id = "variant", .title = "This variant", .blocks = explain_variant(database, symbol, nullptr)});
  std::vector<Section> facts = fact_sections(symbol.facts, {});
  facts.push_back(availability_section({symbol}));
  if (!pages.empty())
    facts.push_back({.id = "family", .title = "Same family", .blocks = family_blocks(symbol, pages.back())});
  add_body(article, pages, {symbol}, std::move(facts), options);
  return article;
}

Article page_article(const Database& database, const Page& page, const ArticleOptions& options) {
  std::vector<Symbol> symbols;
  for (const std::string& name : page.names) {
    if (auto symbol = database.symbol(name)) symbols.push_back(std::move(*symbol));
  }
  Article article{.title = page.title, .summary = page.purpose, .category = page.category};
  // Hundreds of names that follow a pattern read better as the pattern.
  const bool shows_pattern = !options.concrete && has_text(join(page.synopsis, ""), "{");
  Strings lines = shows_pattern ? page.synopsis : Strings{};
  for (const Symbol& symbol : symbols) {
    if (shows_pattern || symbol.overloads.empty()) continue;
    if (!lines.empty()) lines.emplace_back();
    append(lines, signature_lines(symbol, options));
  }
  add_synopsis(article, lines, page.id);
  add_section(article, {.id = "names", .title = "Names", .blocks = name_list(page, symbols)});
  add_section(article, {.id = "variant", .title = "Parts of a name", .blocks = part_list(symbols)});
  std::vector<Section> facts =
      fact_sections(page.facts, {.name_functions = true, .abridge = !options.concrete && !options.unabridged});
  facts.push_back(availability_section(symbols));
  add_body(article, {page}, symbols, std::move(facts), options);
  return article;
}

Blocks symbol_hover(const Database& database, const Symbol& symbol, const db::Overload* call,
                    std::optional<db::Version> version) {
  constexpr std::size_t kMostLines = 14;
  Strings lines =
      call != nullptr ? Strings{db::to_string(call->signature)} : signature_lines(symbol, {.version = version});
  if (lines.empty()) lines = signature_lines(symbol, {});
  if (lines.empty()) lines.emplace_back(db::unqualified(symbol.name));
  if (lines.size() > kMostLines) {
    lines.resize(kMostLines);
    lines.back() = "// and more: clptx doc " + symbol.name;
  }
  Blocks hover{signature_block(lines, symbol.name)};
  if (!symbol.summary.empty()) hover.push_back(paragraph(sentence(symbol.summary)));
  append(hover, explain_variant(database, symbol, call));

  Blocks notices;
  for (const db::PageRef& reference : symbol.pages) {
    const Page page = database.page(reference);
    const Section* description = page.section("description");
    if (description != nullptr && !description->blocks.empty() &&
        plain_text(description->blocks.front().text) != sentence(symbol.summary)) {
      hover.push_back(description->blocks.front());
    }
    if (!page.notice.empty()) notices = {paragraph({{.text = page.notice, .style = Run::emphasis}})};
  }
  const auto argument = call != nullptr && !call->signature.parameters.empty()
                            ? numbers::parse_value_type(numbers::base_type(call->signature.parameters.front().type))
                            : std::nullopt;
  append(hover, fact_lines(symbol.facts, argument ? argument->element.name : ""));
  const db::Availability& availability = symbol.availability;
  if (symbol.is_opencl_c() && (!availability.features.empty() || !availability.versions.has(db::Version::cl12))) {
    hover.push_back(paragraph(describe_availability(availability)));
  }
  append(hover, notices);
  return hover;
}

}  // namespace clptx::article
