#pragma once

#include <optional>
#include <vector>

#include "server/project/glob.h"
#include "server/project/settings.h"

namespace clptx::project {

inline constexpr int kProjectFileFormat = 1;

/// The keys that the top level, each `[[override]]` and each `[[configuration]]` share. Paths are absolute.
struct ProjectSection {
  /// Only a configuration has one.
  std::string name;
  /// None means every file.
  std::vector<Glob> paths;
  /// With `device`, `std`, `target` and `extensions` written as flags.
  Strings flags;
  bool has_flags_key = false;
  std::optional<bool> assume_unknown_names;
  std::vector<fs::path> databases;
  std::optional<std::string> arch;
  std::optional<std::string> ptx_isa;
  const lang::Language* language = nullptr;
  std::optional<std::chrono::milliseconds> time_limit;
  std::optional<std::size_t> max_configurations;
  /// Behind as much white space as precedes it in the file, so that a finding in it points at the right place.
  std::optional<std::string> preamble;
  std::optional<std::vector<fs::path>> preamble_files;
  RuleChoices rules;
};

/// A `clptx.toml`; docs/settings.md has its keys.
struct ProjectFile {
  fs::path path;
  std::vector<Glob> exclude;
  fs::path baseline;
  /// The top level, then each override.
  std::vector<ProjectSection> sections;
  std::vector<ProjectSection> configurations;
  /// More files of captured builds.
  std::vector<fs::path> builds;
};

/// A mistake on some line of a `clptx.toml`.
struct ProjectFileError : Error {
  ProjectFileError(const fs::path& path, std::size_t line, std::string cause)
      : Error("{}:{}: {}", path.string(), line, cause), path(path), line(line), cause(std::move(cause)) {}

  fs::path path;
  /// From 1.
  std::size_t line;
  std::string cause;
};

/// Each throws Error for any mistake, which names the line and the key if it can.
ProjectFile read_project_file(const fs::path& path);
ProjectFile parse_project_file(const fs::path& path, std::string text);

}  // namespace clptx::project
