#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.h"

namespace clptx {

namespace fs = std::filesystem;

inline constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20;

/// Returns a file's bytes. Throws Error if it cannot be read or is longer than `limit`.
std::string read_file(const fs::path& path, std::size_t limit = kMaxFileBytes);

/// Replaces a file so that it is never seen half written. It keeps its permissions, and a symbolic link stays one.
void write_file(const fs::path& path, std::string_view bytes);

/// Returns the wanted files below `folder`, sorted. Hidden folders are skipped.
std::vector<fs::path> find_files(const fs::path& folder, const std::function<bool(const fs::path&)>& wanted);

/// `extensions` are in lower case, with their dots.
inline bool has_extension(const fs::path& path, const Strings& extensions) {
  return contains(extensions, lower_case(path.extension().native()));
}

/// Returns an absolute path with no `.` or `..`. Symbolic links are left as they are.
fs::path normal_path(const fs::path& path);

}  // namespace clptx
