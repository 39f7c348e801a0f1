#pragma once

#include "support/files.h"

namespace clptx {

/// A new folder that only its user can enter, and that is removed with the object.
class TemporaryFolder {
 public:
  /// Throws Error if none can be made.
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  [[nodiscard]] const fs::path& path() const { return path_; }

  /// Makes any folders in `name` too. Returns the file's path.
  fs::path write(const fs::path& name, std::string_view bytes) const;  // NOLINT(modernize-use-nodiscard)

 private:
  fs::path path_;
};

}  // namespace clptx
