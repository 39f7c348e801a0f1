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

  [[nodiscard]] bool matches(const fs::path& relative_path) const;

 private:
  Strings parts_;
};

}  // namespace clptx::project
