#include "docgen/article/search.h"
#include "model/database/modifier_page.h"

extern "C" const char clptx_keywords_begin[];

namespace clptx::article {
namespace {

/// From specs/keywords.txt, by name.
std::map<std::string, std::string> read_keywords() {
  std::map<std::string, std::string> keywords;
  for (const std::string_view line : split_lines(clptx_keywords_begin)) {
    const std::size_t equals = line.find(" = ");
    if (line.starts_with('#') || equals == std::string_view::npos) continue;
    for (const std::string& name : split(line.substr(0, equals)))
      keywords[name].append(",").append(line.substr(equals + 2));
  }
  return keywords;
}

std::string searchable_text(const Page& page) {
  static const Strings lists_of_names{"seealso", "specification", "equivalent", "instructions"};
  std::string text = page.category;
  for (const Section& section : page.sections) {
    if (!contains(lists_of_names, section.id)) text += " " + plain_text(flatten(section.blocks));
  }
  return text;
}

SearchEntry entry_for(const Symbol& symbol, const Catalog& catalog) {
  const std::string variant = symbol.variant();
  SearchEntry entry{.name = symbol.name,
                    .summary = symbol.summary + (variant.empty() ? "" : ": ") + variant,
                    .target = symbol.name,
                    .page = symbol.pages.empty() ? nullptr : catalog.find(symbol.name)};
  for (const Fact& fact : symbol.facts) {
    if (fact.kind != Fact::Kind::equivalent) continue;
    for (const std::string& name : split(fact.get("ptx") + " " + fact.get("cuda") + " " + fact.get("llvm"), " ,()*+"))
      add_once(entry.aliases, lower_case(name));
  }
  return entry;
}

}  // namespace

SearchIndex::SearchIndex(const Database& database, const Catalog& catalog) {
  // These would only repeat their scalar kin among the results for words.
  std::set<std::string> vectors;
  for (const db::IndexEntry& listed : database.index()) {
    const Symbol symbol = database.symbol(std::string(listed.name)).value_or(Symbol{});
    entries_.push_back(entry_for(symbol, catalog));
    if (const NamePart* width = symbol.part(NamePart::kWidth); width != nullptr && !width->text.empty())
      vectors.insert(symbol.name);
  }
  for (const Catalog::Entry& listed : catalog.entries()) {
    const Page& page = listed.page;
    if (database.has(page.id) || catalog.find(page.id) != &listed) continue;
    const bool is_on_modifier = page.id.starts_with(db::kModifierPagePrefix);
    entries_.push_back({.name = is_on_modifier ? db::qualified(db::Dialect::ptx, split(page.title).at(0)) : page.id,
                        .summary = page.purpose,
                        .target = page.id,
                        .page = &listed});
  }
  std::ranges::stable_sort(entries_, {}, [](const SearchEntry& entry) { return entry.name.size(); });

  std::map<const Catalog::Entry*, int> families;
  for (int i = 0; std::cmp_less(i, entries_.size()); ++i) {
    const SearchEntry& entry = entries_[i];
    if (entry.page != nullptr && (!families.contains(entry.page) || entry.target == entry.page->page.id))
      families[entry.page] = i;
  }
  std::map<std::string, std::string> keywords = read_keywords();
  for (int i = 0; std::cmp_less(i, entries_.size()); ++i) {
    SearchEntry& entry = entries_[i];
    entry.family = entry.page == nullptr ? i : families.at(entry.page);
    const bool has_body = entry.page != nullptr && entry.family == i;
    for (const std::string& phrase : split(keywords[entry.name], ","))
      entry.aliases.push_back(join(search_words(phrase), " "));
    std::string text = entry.summary;
    if (has_body && entry.page->page.purpose != entry.summary) text += " " + entry.page->page.purpose;
    if (!vectors.contains(entry.name)) heads_.add(i, entry.name + keywords[entry.name], text);
    if (has_body) bodies_.add(i, entry.page->page.title, searchable_text(entry.page->page));
  }
  vocabulary_ = bodies_.vocabulary();
  vocabulary_.insert(heads_.vocabulary().begin(), heads_.vocabulary().end());
}

}  // namespace clptx::article
