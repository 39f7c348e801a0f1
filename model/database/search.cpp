#include "model/database/search.h"

#include <map>
#include <set>

namespace clptx::db {
namespace {

/// Lower case, with "normalize" spelt as "normalise".
std::string search_spelling(std::string_view text) { return replace_all(lower_case(text), "iz", "is"); }

/// Cuts "rounding" and "rounds" to "round". A name stays whole.
std::string stem_of(const std::string& word) {
  constexpr std::size_t kShortestStem = 4;
  if (word.find_first_of("_.:") != std::string::npos) return word;
  for (const std::string_view ending : {"ation", "ion", "ing", "ed", "es", "e", "s"}) {
    if (word.ends_with(ending) && word.size() >= ending.size() + kShortestStem)
      return word.substr(0, word.size() - ending.size());
  }
  return word;
}

/// Counts the words that begin with `stem`, so that "sin" is not found in "using".
int count_mentions(std::string_view text, const std::string& stem) {
  int count = 0;
  for (auto at = text.find(stem); at != std::string_view::npos; at = text.find(stem, at + 1)) {
    if (at == 0 || text[at - 1] == '_' || !is_word_char(text[at - 1]) || !is_word_char(stem.front())) ++count;
  }
  return count;
}

struct SearchWord {
  std::string whole;
  std::string stem;
  /// How often the page being searched mentions it.
  int mentions = 0;
};

std::vector<SearchWord> search_words(const Strings& typed) {
  static const Strings too_common = split("a an and for from how in is of on the to with");
  Strings kept = split(search_spelling(join(typed, " ")));
  const auto is_common = [](const std::string& word) { return contains(too_common, word); };
  if (!std::ranges::all_of(kept, is_common)) std::erase_if(kept, is_common);
  std::vector<SearchWord> words;
  for (const std::string& word : kept) words.push_back({.whole = word, .stem = stem_of(word)});
  return words;
}

/// Returns 0 unless every word is in the name, the summary or the page.
int relevance(const std::vector<SearchWord>& words, const std::string& name, const std::string& summary) {
  constexpr int kMostForMentions = 6;
  const std::string spelt_name = search_spelling(unqualified(name));
  const std::string spelt_summary = search_spelling(summary);
  // A summary that has all the words beats a name that has one.
  const auto is_in_summary = [&](const SearchWord& word) { return count_mentions(spelt_summary, word.stem) > 0; };
  int total = words.size() > 1 && std::ranges::all_of(words, is_in_summary) ? 20 : 0;
  // "saturating add" spells out add_sat.
  const Strings pieces = split(spelt_name, "_-.");
  const auto is_spelt_out = [&](const std::string& piece) {
    return std::ranges::any_of(words, [&](const SearchWord& word) { return word.whole.starts_with(piece); });
  };
  if (pieces.size() > 1 && std::ranges::all_of(pieces, is_spelt_out)) total += 40;
  for (const SearchWord& word : words) {
    int score = std::min(word.mentions, kMostForMentions);
    if (is_in_summary(word)) score += 14;
    if (has_text(spelt_name, word.stem)) score += contains(pieces, word.whole) ? 16 : 8;
    if (spelt_name == unqualified(word.whole)) score += words.size() == 1 ? 50 : 4;
    if (score == 0) return 0;
    total += score;
  }
  return total;
}

}  // namespace

Strings foreign_names(const Fact& fact) {
  return split(fact.get("ptx") + " " + fact.get("cuda") + " " + fact.get("llvm"), " ,");
}

std::string searchable_text(const Page& page) {
  std::string text = page.title + " " + page.category;
  for (const Section& section : page.sections) {
    if (section.id != "seealso" && section.id != "specification") text += " " + plain_text(flatten(section.blocks));
  }
  for (const Fact& fact : page.facts) text += " " + join(foreign_names(fact), " ");
  return lower_case(text);
}

Strings near_names(const Database& database, std::string_view name) {
  const std::string lower = lower_case(name);
  std::size_t nearest = std::min<std::size_t>((unqualified(name).size() + 1) / 4, 3);
  Strings names;
  for (const IndexEntry& listed : database.index()) {
    if (dialect_of(listed.name) != dialect_of(name)) continue;
    if (std::max(listed.name.size(), name.size()) - std::min(listed.name.size(), name.size()) > nearest) continue;
    const std::size_t distance = edit_distance(lower, lower_case(listed.name));
    if (distance > nearest || listed.name == name) continue;
    if (std::exchange(nearest, distance) > distance) names.clear();
    names.emplace_back(listed.name);
  }
  // A slip of one key keeps the length.
  std::ranges::stable_partition(names, [&](const std::string& near) { return near.size() == name.size(); });
  return names;
}

std::vector<SearchHit> search(const Database& database, const Strings& words) {
  std::vector<SearchWord> wanted = search_words(words);
  std::map<std::string_view, IndexEntry> entries;
  for (const IndexEntry& listed : database.index()) entries[listed.name] = listed;

  std::vector<std::pair<int, SearchHit>> scored;
  std::set<std::string> listed;
  for (const PageRef& reference : database.pages()) {
    const Page page = database.page(reference);
    const std::string body = search_spelling(searchable_text(page));
    for (SearchWord& word : wanted) word.mentions = count_mentions(body, word.stem);
    std::pair best(relevance(wanted, page.id, page.title + " " + page.purpose), SearchHit{page.id, page.purpose});
    for (const std::string& name : page.names) {
      const IndexEntry& listed = entries[name];
      const std::string summary =
          std::string(listed.summary) + (listed.variant.empty() ? "" : ": ") + std::string(listed.variant);
      if (const int score = relevance(wanted, name, summary); score > best.first) best = {score, {name, summary}};
    }
    if (best.first > 0 && listed.insert(best.second.name).second) scored.push_back(std::move(best));
  }
  std::ranges::stable_sort(scored, std::greater{}, &std::pair<int, SearchHit>::first);
  std::vector<SearchHit> hits;
  hits.reserve(scored.size());
  for (auto& [score, hit] : scored) hits.push_back(std::move(hit));
  return hits;
}

}  // namespace clptx::db
