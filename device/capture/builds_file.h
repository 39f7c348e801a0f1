// `clptx-builds.json`, which docs/configurations.md describes. It may come from an untrusted project.
#pragma once

#include <map>

#include "support/files.h"

namespace clptx::capture {

inline constexpr const char* kBuildsFileName = "clptx-builds.json";
inline constexpr int kBuildsFileFormat = 1;

/// In a text or an option, it stands for the absolute path of the folder that holds the builds file.
inline constexpr std::string_view kFolderVariable = "${folder}";

/// A part of a source: a file of the project, or else text that the host program supplies.
struct Piece {
  /// The files that had the part's code when it was captured. There are several if they are copies of each other.
  Strings files;
  std::string text;
  auto operator<=>(const Piece&) const = default;
};

/// Its paths are from the folder that holds the builds file.
struct Build {
  std::vector<Piece> source;
  Strings options;
  /// What clCompileProgram was given for `#include` to find, by name.
  std::map<std::string, Piece> headers;
  auto operator<=>(const Build&) const = default;
};

/// Throws Error, naming the file, if it is malformed or of another version.
std::vector<Build> read_builds(const fs::path& path);

/// Sorts the builds and drops the repeats first, so that the same builds always give the same bytes.
void write_builds(const fs::path& path, std::vector<Build> builds);

void drop_repeats(std::vector<Build>& builds);

}  // namespace clptx::capture
