// The search of `clptx doc`. The site's search.js takes the same steps on an export of this index, and a test holds the
// two to the same results.
#pragma once

#include "docgen/article/catalog.h"
#include "docgen/article/word_index.h"

namespace clptx::article {

/// A name or a page.
struct SearchEntry {
  /// As `clptx doc` takes it.
  std::string name;
  std::string summary;
  /// Its name or page id in the database.
  std::string target;
  /// The entry that stands for its page.
  int family = 0;
  /// What the other languages call it, and its phrases in specs/keywords.txt, in lower case.
  Strings aliases;
  const Catalog::Entry* page = nullptr;
};

class SearchIndex {
 public:
  /// The catalog must outlive the index.
  SearchIndex(const Database& database, const Catalog& catalog);

  /// Takes a name, a line of code, or words. The best come first.
  [[nodiscard]] std::vector<const SearchEntry*> search(std::string_view query) const;

  /// The shortest names first.
  [[nodiscard]] const std::vector<SearchEntry>& entries() const { return entries_; }
  /// Each entry's name, summary and keywords.
  [[nodiscard]] const WordIndex& heads() const { return heads_; }
  /// Each family's page.
  [[nodiscard]] const WordIndex& bodies() const { return bodies_; }
  [[nodiscard]] const std::set<std::string>& vocabulary() const { return vocabulary_; }

 private:
  std::vector<SearchEntry> entries_;
  WordIndex heads_;
  WordIndex bodies_;
  std::set<std::string> vocabulary_;
};

}  // namespace clptx::article
