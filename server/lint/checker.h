// Checks a plan's files side by side, and checks them again as fixes change them. The results do not depend on the
// order in which files finish. Nothing here writes to a file.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/lint/baseline.h"
#include "server/lint/revision.h"
#include "server/lint/targets.h"

namespace clptx::lint {

/// Changed texts, by their paths with no symbolic link.
using Revisions = std::map<fs::path, Revision>;

/// A file as one analysis read it.
struct FileRead {
  SourceFile file;
  /// Of the text, if a report has a fix for it.
  std::size_t hash = 0;
};

struct OtherConfiguration {
  project::Settings settings;
  /// Why they could not be read, if they could not.
  std::string fault;
};

struct CheckedTarget {
  LintTarget target;
  /// The configurations that are checked beside that of the target's own settings.
  std::vector<OtherConfiguration> others;
  /// The target first, then what it includes in any configuration.
  std::vector<FileRead> files;
  std::vector<Report> reports;
  /// Why the file was not checked, if it was not.
  std::string failure;
  /// As in lang::Analysis.
  bool has_no_code = false;
  std::vector<ReportedNote> unchecked;

  /// The headers that were not found, as they are written, and each `#include` at which a check stopped for that.
  Strings missing_includes;
  std::vector<ReportedNote> stopped_at;

  /// It was read with stand-ins for names from the host.
  bool has_assumptions = false;

  /// How many configurations are over the limit.
  [[nodiscard]] std::size_t left_out() const { return target.settings.all_names.size() - others.size() - 1; }
};

struct CheckerOptions {
  Severity least = Severity::warning;
  /// 0 means one for each processor.
  unsigned jobs = 0;
  /// Each wins over the settings. An empty baseline means none.
  const lang::Language* language = nullptr;
  std::optional<std::string> baseline;
};

struct Verdict {
  /// Sorted, each once, and without those that a baseline lists.
  std::vector<Report> reports;
  std::size_t in_baseline = 0;
};

class Checker {
 public:
  /// Throws Error if a baseline cannot be read.
  Checker(std::vector<LintTarget> targets, CheckerOptions options, project::SettingsLoader& loader);

  void check_all();

  /// Checks the targets that read any of the `changed` files, as `revisions` has them.
  void check_again(const std::vector<fs::path>& changed, const Revisions& revisions);

  [[nodiscard]] const std::vector<CheckedTarget>& targets() const { return targets_; }
  [[nodiscard]] Verdict verdict() const;

 private:
  void check(const std::vector<CheckedTarget*>& targets, const Revisions& revisions);
  void drop_unwanted(CheckedTarget& checked);

  std::vector<CheckedTarget> targets_;
  CheckerOptions options_;
  project::SettingsLoader& loader_;
  std::shared_ptr<lang::Workspace> workspace_;
  std::map<std::string, Baseline> baselines_;
};

/// The path with no symbolic link in it. The file need not exist.
fs::path real_path(const fs::path& path);

}  // namespace clptx::lint
