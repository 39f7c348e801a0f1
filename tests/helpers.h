#pragma once

#include <gmock/gmock.h>

#include <string>

#include "languages/clang/compiler.h"
#include "server/project/analyse.h"

namespace clptx {

/// A folder that is removed with the object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] const fs::path& path() const { return path_; }

  /// Returns the file's path.
  [[nodiscard]] fs::path write(const std::string& name, std::string_view bytes) const;

 private:
  fs::path path_;
};

/// Analyses a source that is on no disk, with the built-in database.
lang::Analysis analyse_text(const std::string& source, const Strings& flags = {});

/// Returns the message of the Error that `action` throws, or "" if it throws none.
std::string error_of(const std::function<void()>& action);

}  // namespace clptx
