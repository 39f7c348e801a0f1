#pragma once

#include "support/files.h"

namespace clptx {

/// Whether `path` is `folder` or lies below it, going by their names alone.
inline bool is_within(const fs::path& folder, const fs::path& path) {
  const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !relative.empty() && *relative.begin() != "..";
}

}  // namespace clptx
