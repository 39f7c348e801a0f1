// The files that a run of lint checks, and their settings.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/project/settings.h"

namespace clptx::lint {

struct LintTarget {
  /// As it is shown.
  std::string name;
  /// Absolute.
  std::string path;
  project::Settings settings;
  /// Standard input, which stands in for the file.
  std::optional<std::string> text;
};

struct LintPlan {
  std::vector<LintTarget> targets;
  /// The folders that were named, with no symbolic link in them.
  std::vector<fs::path> folders;
  std::size_t excluded = 0;
  /// What cannot be checked and why, each once.
  Strings failures;
};

/// Takes the kernels below each folder, and every file that is named. Hidden and excluded files are left out of
/// folders, and symbolic links to folders are not followed. `excludes_named` leaves out excluded files even if they are
/// named.
LintPlan plan_files(const Strings& paths, project::SettingsLoader& loader, bool excludes_named);

/// Plans for a text that stands in for the file `name`, which need not exist.
LintPlan plan_text(const std::string& name, std::string text, project::SettingsLoader& loader, bool excludes_named);

}  // namespace clptx::lint
