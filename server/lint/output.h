// The formats in which reports are printed.
#pragma once

#include "server/lint/report.h"

namespace clptx::lint {

/// One line a finding: "file:line:column: severity: message [rule]".
std::string format_concise(const std::vector<Report>& reports, bool colour);

/// The same, each followed by its source line, notes and fixes.
std::string format_full(const std::vector<Report>& reports, bool colour);

/// Workflow commands that GitHub Actions shows as annotations. Paths are from `root`, the top of the repository.
std::string format_github(const std::vector<Report>& reports, const fs::path& root);

/// Text from a file or its name, made fit for one line of a terminal or a log.
std::string one_line(std::string_view text);

std::string format_json(const std::vector<Report>& reports);

/// GitLab's code quality report. Paths are from `root`, the top of the repository.
std::string format_gitlab(const std::vector<Report>& reports, const fs::path& root);

/// GitHub refuses a log with more.
inline constexpr std::size_t kMostSarifResults = 25'000;

/// A SARIF 2.1.0 log, of the gravest reports if there are too many. `failures` say what could not be checked, and
/// `omissions` what a limit left out.
std::string format_sarif(const std::vector<Report>& reports, const fs::path& root, const Strings& failures,
                         const Strings& omissions = {});

}  // namespace clptx::lint
