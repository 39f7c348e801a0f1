#pragma once

#include "support/files.h"

namespace clptx {

struct FoundFiles {
  std::vector<fs::path> files;
  /// The folders that could not be entered, each with the cause.
  std::vector<std::pair<fs::path, std::error_code>> unreadable;
};

/// Returns the wanted files below `folder`, sorted. Hidden entries and links to folders are skipped.
FoundFiles walk_folder(const fs::path& folder, const std::function<bool(const fs::path&)>& wanted);

}  // namespace clptx
