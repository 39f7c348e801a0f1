#include "docgen/article/search.h"

namespace clptx::article {
namespace {

using Hits = std::vector<int>;

constexpr std::size_t kLongestQuery = 300;
constexpr std::size_t kMostOfOneKind = 8;
constexpr int kWeightOfHead = 3;
/// What a word scores in a name that abbreviates it.
constexpr int kScoreOfAbbreviation = 50;
/// What it scores besides in a name that has it in full.
constexpr int kScoreOfLiteral = 15;

/// A name without its language, its case and the sign before it.
std::string loose(std::string_view name) {
  name = db::unqualified(name);
  return lower_case(name.substr(std::min(name.find_first_not_of(".%-"), name.size())));
}

/// Whether a piece of a name stands for the word, as "sat" does for "saturate" and "imagef" for "image".
bool abbreviates(const std::string& piece, const std::string& word) {
  return piece == word || (piece.size() > 2 && word.starts_with(piece)) ||
         (word.size() > 4 && piece.size() == word.size() + 1 && piece.starts_with(word));
}

/// Each is nearest to `typed`, and near enough to be what was meant.
template <class Range>
Strings nearest(const std::string& typed, const Range& candidates) {
  std::size_t most = std::min<std::size_t>((typed.size() + 1) / 4, 3);
  Strings found;
  for (const std::string& candidate : candidates) {
    if (candidate.size() > typed.size() + most || candidate.size() + most < typed.size()) continue;
    const std::size_t distance = edit_distance(typed, candidate);
    if (distance < most) found.clear();
    if (distance <= most) found.push_back(candidate);
    most = std::min(most, distance);
  }
  return found;
}

class Query {
 public:
  Query(const SearchIndex& index, std::string_view text)
      : index_(index),
        entries_(index.entries()),
        text_(text),
        words_(search_words(text)),
        tokens_(split(text, " \t\n,;(){}[]=*&+!<>\"@\\?")) {
    for (const SearchEntry& entry : entries_) keys_.push_back(loose(entry.name));
  }

  [[nodiscard]] Hits hits() const {
    const std::string name = subject();
    const bool is_one_word = trim(text_) == name && !has_text(name, ".");
    Hits found = named(name);
    const auto also_named = [&](const std::string& alias) {
      return where([&](int i) { return contains(entries_[i].aliases, alias); });
    };
    append(found, first_of_each_family(also_named(lower_case(name))));
    if (trim(text_) == name && !loose(name).empty())
      append(found, where([&](int i) { return keys_[i].starts_with(loose(name)); }, kMostOfOneKind));
    const auto is_known = [&](const std::string& word) { return index_.vocabulary().contains(word); };
    if (found.empty() && !std::ranges::all_of(search_words(name), is_known)) found = near_names(name);
    if (!found.empty() && !is_one_word) return found;
    append(found, first_of_each_family(also_named(join(words_, " "))));
    append(found, first_of_each_family(by_words(), found));
    return found;
  }

 private:
  [[nodiscard]] Hits where(const auto& holds, std::size_t most = std::string::npos) const {
    Hits found;
    for (int i = 0; std::cmp_less(i, entries_.size()) && found.size() < most; ++i) {
      if (holds(i)) found.push_back(i);
    }
    return found;
  }

  [[nodiscard]] Hits first_of_each_family(Hits hits, const Hits& shown = {}) const {
    std::set<int> families;
    for (const int i : shown) families.insert(entries_[i].family);
    std::erase_if(hits, [&](int i) { return !families.insert(entries_[i].family).second; });
    return hits;
  }

  /// Those of that name, the most literal first. An instruction with modifiers has the name of its opcode.
  [[nodiscard]] Hits named(const std::string& name) const {
    const std::string key = loose(name);
    Hits found = where([&](int i) { return keys_[i] == key; });
    std::ranges::stable_sort(found, {}, [&](int i) {
      return std::pair(entries_[i].name != name, db::unqualified(entries_[i].name) != db::unqualified(name));
    });
    if (!found.empty() || !has_text(key, ".")) return found;
    found = named(name.substr(0, name.rfind('.')));
    std::erase_if(found, [&](int i) {
      return db::dialect_of(entries_[i].name) != db::Dialect::ptx || entries_[i].name.starts_with("ptx:.");
    });
    return found;
  }

  [[nodiscard]] Hits near_names(const std::string& name) const {
    const std::string key = loose(name);
    const Strings near = nearest(key.substr(0, key.find('.')), keys_);
    return where([&](int i) { return contains(near, keys_[i]); }, kMostOfOneKind);
  }

  /// The name that the query is about: its only token, or the instruction or the call in a line of code.
  [[nodiscard]] std::string subject() const {
    const auto is_called = [&](const std::string& token) { return has_text(text_, token + "("); };
    const auto is_name = [&](const std::string& token) { return !named(token).empty(); };
    const std::array<std::function<bool(const std::string&)>, 6> signs{
        [&](const std::string&) { return tokens_.size() == 1; },
        [&](const std::string& token) {
          return has_text(loose(token), ".") && is_word_char(token[0]) && !token.ends_with('.') && is_name(token);
        },
        [&](const std::string& token) { return is_called(token) && is_name(token); },
        is_called,
        [&](const std::string& token) { return has_text(text_, ";") && is_name(token); },
        [&](const std::string& token) { return (token[0] == '.' || token[0] == '%') && is_name(token); }};
    for (const auto& sign : signs) {
      if (const auto found = std::ranges::find_if(tokens_, sign); found != tokens_.end()) return *found;
    }
    return "";
  }

  /// The word itself, or else one that it begins or is a slip for.
  [[nodiscard]] std::string known_word(const std::string& word) const {
    const auto next = index_.vocabulary().lower_bound(word);
    if (next != index_.vocabulary().end() && next->starts_with(word)) return *next;
    const Strings near = nearest(word, index_.vocabulary());
    return near.empty() ? "" : near.front();
  }

  struct Tally {
    int words = 0;
    int in_head = 0;
    int score = 0;
  };

  struct ScoredWord {
    std::string text;
    WordIndex::Scores heads;
    WordIndex::Scores bodies;
  };

  [[nodiscard]] Tally tally(int entry, const std::vector<ScoredWord>& words) const {
    const Strings pieces = split(keys_[entry], "_-.:");
    const auto score_in = [](const WordIndex::Scores& scores, int key) {
      return scores.contains(key) ? scores.at(key) : 0;
    };
    Tally sum;
    for (const ScoredWord& word : words) {
      const bool is_in_name =
          std::ranges::any_of(pieces, [&](const std::string& piece) { return abbreviates(piece, word.text); });
      const int head = std::max(score_in(word.heads, entry), is_in_name ? kScoreOfAbbreviation : 0) +
                       (contains(pieces, word.text) ? kScoreOfLiteral : 0);
      const int body = score_in(word.bodies, entries_[entry].family);
      sum.words += head + body > 0 ? 1 : 0;
      sum.in_head += head > 0 ? 1 : 0;
      sum.score += kWeightOfHead * head + body;
    }
    // The query spells the name out.
    const auto is_typed = [&](const std::string& piece) {
      return std::ranges::any_of(words, [&](const ScoredWord& word) { return abbreviates(piece, word.text); });
    };
    if (std::ranges::all_of(pieces, is_typed)) sum.score *= 2;
    return sum;
  }

  /// Those with the most of the words, if that is over half of them.
  [[nodiscard]] Hits by_words() const {
    std::vector<ScoredWord> words;
    for (const std::string& typed : words_) {
      if (const std::string word = known_word(typed); !word.empty())
        words.push_back({word, index_.heads().find(word), index_.bodies().find(word)});
    }
    std::vector<Tally> tallies;
    int most = 0;
    for (int i = 0; std::cmp_less(i, entries_.size()); ++i)
      most = std::max(most, tallies.emplace_back(tally(i, words)).words);
    if (std::cmp_less_equal(2 * most, words_.size())) return {};
    Hits found =
        where([&](int i) { return tallies[i].words == most && (tallies[i].in_head > 0 || entries_[i].family == i); });
    std::ranges::stable_sort(found, std::greater{},
                             [&](int i) { return std::pair(tallies[i].in_head, tallies[i].score); });
    return found;
  }

  const SearchIndex& index_;
  const std::vector<SearchEntry>& entries_;
  std::string_view text_;
  Strings words_;
  Strings tokens_;
  /// The loose name of each entry.
  Strings keys_;
};

}  // namespace

std::vector<const SearchEntry*> SearchIndex::search(std::string_view query) const {
  std::vector<const SearchEntry*> found;
  std::set<std::string_view> names;
  for (const int i : Query(*this, query.substr(0, kLongestQuery)).hits()) {
    if (names.insert(entries_[i].name).second) found.push_back(&entries_[i]);
  }
  return found;
}

}  // namespace clptx::article
