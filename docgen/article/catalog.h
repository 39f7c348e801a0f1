#pragma once

#include <map>

#include "docgen/article/article.h"

namespace clptx::article {

/// Makes a name safe as a file name: no slashes, no leading dot or hyphen, and not too long. "ptx:.reg" is "ptx.reg",
/// which no rule can be named.
std::string file_name_for(std::string_view name);

/// Hands out safe file names that differ whatever the letter case.
class FileNames {
 public:
  std::string claim(std::string_view name);

 private:
  /// By name in lower case: how many times it has been asked for.
  std::map<std::string, int> claims_;
};

/// The pages that a generated manual holds, and where a link leads among them.
class Catalog {
 public:
  struct Entry {
    /// Safe as a file name, and unique whatever the letter case.
    std::string slug;
    Page page;
  };

  /// Takes every page but those that a later database hides.
  explicit Catalog(const Database& database);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

  /// The entry for a documented name or a page id, or null.
  [[nodiscard]] const Entry* find(const std::string& target) const;

  /// The names that the entries and the index have taken.
  [[nodiscard]] const FileNames& file_names() const { return file_names_; }

 private:
  FileNames file_names_;
  std::vector<Entry> entries_;
  std::map<std::string, std::size_t> targets_;
};

}  // namespace clptx::article
