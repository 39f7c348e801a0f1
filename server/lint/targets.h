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
  /// For a file that was taken for what it holds. It wins over the settings, which were not written with it in mind.
  const lang::Language* language = nullptr;
};

/// A file or folder that is not checked.
struct LeftOut {
  enum class Reason : std::uint8_t { no_code, ignored_by_git, excluded, link, unreadable };

  std::string name;
  Reason reason = Reason::no_code;
};

struct PlanOptions {
  /// Leaves out excluded files even if they are named.
  bool excludes_named = false;
  /// Takes a named file only if it would be taken from a folder for its name or its text.
  bool screens_named = false;
  bool reads_gitignore = true;
};

struct LintPlan {
  std::vector<LintTarget> targets;
  /// The folders that were named, with no symbolic link in them.
  std::vector<fs::path> folders;
  std::vector<LeftOut> left_out;
  /// What cannot be checked and why, each once.
  Strings failures;
};

/// Takes every file that is named, and below each folder the kernels and the host files that may hold some. Hidden,
/// ignored and excluded files are left out of folders, and only the symbolic links that are named as kernels are
/// followed.
LintPlan plan_files(const Strings& paths, project::SettingsLoader& loader, const PlanOptions& options);

/// Plans for a text that stands in for the file `name`, which need not exist.
LintPlan plan_text(const std::string& name, std::string text, project::SettingsLoader& loader,
                   const PlanOptions& options);

}  // namespace clptx::lint
