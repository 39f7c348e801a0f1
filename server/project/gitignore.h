#pragma once

#include <memory>
#include <optional>

#include "server/project/glob.h"

namespace clptx::project {

/// Git's patterns for the files that it ignores, as they stand in one folder of a walk.
class IgnoredFiles {
 public:
  /// Those that the folders above it in its repository give. They are left out if they ignore the folder itself, since
  /// to name it is to ask for its files. `folder` is absolute, here and below.
  static IgnoredFiles above(const fs::path& folder);

  /// With the folder's own added. Another repository starts afresh.
  [[nodiscard]] IgnoredFiles inside(const fs::path& folder) const;

  /// For an entry of the innermost folder.
  [[nodiscard]] bool has(const fs::path& path, bool is_folder) const;

 private:
  struct Pattern {
    /// For a pattern with no slash, which fits a name at any depth. Otherwise `path` is set.
    std::string name;
    std::optional<Glob> path;
    bool is_negated = false;
    bool is_for_folders = false;
  };
  struct List {
    fs::path folder;
    std::vector<Pattern> patterns;
  };

  void read(const fs::path& file, const fs::path& folder);

  std::vector<std::shared_ptr<const List>> lists_;
};

}  // namespace clptx::project
