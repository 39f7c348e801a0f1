#pragma once

#include <string>

#include "support/files.h"

namespace clptx::project {

/// A pattern for paths, as in `.gitignore`: `*`, `?` and `[a-z]` match within a name, and `**` any number of folders. A
/// pattern with no slash but a last one matches at any depth. What matches a folder matches everything in it.
class Glob {
 public:
  /// Throws Error for syntax that would otherwise match nothing and go unnoticed.
  explicit Glob(const std::string& pattern);

  /// The names between the slashes, as they are.
  static Glob of_parts(Strings parts) {
    Glob glob("*");
    glob.parts_ = std::move(parts);
    return glob;
  }

  [[nodiscard]] bool matches(const fs::path& relative_path) const {
    return contains(prefixes_matched(relative_path), true);
  }
  /// The same, but a match with a folder that it is in does not count.
  [[nodiscard]] bool matches_itself(const fs::path& relative_path) const {
    return prefixes_matched(relative_path).back();
  }

 private:
  [[nodiscard]] std::vector<bool> prefixes_matched(const fs::path& relative_path) const;

  Strings parts_;
};

}  // namespace clptx::project
