// Full-text search, by SQLite's FTS5: it stems the words, and weighs each match by BM25.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "support/text.h"

struct sqlite3;
struct sqlite3_stmt;

namespace clptx::article {

/// Runs of letters and digits in lower case, without the commonest words, and with "normalize" spelt "normalise".
Strings search_words(std::string_view text);

/// Those that search_words() leaves out.
const Strings& common_words();

class WordIndex {
 public:
  /// By document. The scores of several words may be added.
  using Scores = std::map<int, int>;

  WordIndex();

  /// A word of the name counts for more than one of the text.
  void add(int document, std::string_view name, std::string_view text);

  /// Takes a word of the vocabulary, and finds its other inflections too.
  [[nodiscard]] Scores find(const std::string& word) const;

  [[nodiscard]] const std::set<std::string>& vocabulary() const { return vocabulary_; }

 private:
  using Statement = std::shared_ptr<sqlite3_stmt>;
  [[nodiscard]] Statement prepare(const char* sql) const;
  void check(int status) const;

  std::shared_ptr<sqlite3> connection_;
  Statement insert_;
  Statement select_;
  std::set<std::string> vocabulary_;
};

}  // namespace clptx::article
