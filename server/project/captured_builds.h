// Makes configurations of the builds in a `clptx-builds.json`. What a build has ahead of a file becomes forced
// includes: the project's files as they are now, and the host program's own text as files that are on no disk.
#pragma once

#include <map>

#include "device/capture/builds_file.h"
#include "server/project/file_cache.h"
#include "server/project/settings.h"

namespace clptx::project {

/// For one thread.
class CapturedBuilds {
 public:
  /// One place that a file has in one build.
  struct Use {
    std::string name;
    std::size_t build = 0;
    std::size_t piece = 0;
  };

  /// Throws Error if the file is malformed.
  static CapturedBuilds read(const fs::path& path);

  /// Those that differ in their options or in what precedes the file. `real` has no symbolic link in it.
  [[nodiscard]] const std::vector<Use>& uses_of(const fs::path& real) const;

  /// The names of the files with a build that are directly in a folder, whose path has no symbolic link in it.
  [[nodiscard]] Strings files_in(const fs::path& real) const;

  /// Throws Error if an option is invalid, or a file of the build is gone.
  void apply(const Use& use, const fs::path& real, Settings& settings) const;

 private:
  [[nodiscard]] fs::path file_of(const capture::Piece& piece, const fs::path& real) const;
  [[nodiscard]] std::string expanded(std::string_view text) const;
  void add_piece(const capture::Piece& piece, const fs::path& real, Settings& settings) const;
  void add_headers(const capture::Build& build, const fs::path& real, Settings& settings) const;

  fs::path path_;
  fs::path folder_;
  std::vector<capture::Build> builds_;
  /// A file's uses are named, and their repeats dropped, when they are first asked for.
  mutable std::map<fs::path, std::vector<Use>> uses_;
  mutable FileCache<std::optional<std::string>> unwrapped_;
};

/// The folder whose sources find a `clptx-builds.json` at this path by themselves.
fs::path folder_served_by(const fs::path& builds_file);

/// Whether a path is that of a captured text, and so of no file that the user could open or change.
bool is_captured_text(std::string_view path);

/// Moves errors and notes out of captured texts to where the user can see them, and drops the other findings there.
void move_out_of_captured_texts(lang::Analysis& analysis);

}  // namespace clptx::project
