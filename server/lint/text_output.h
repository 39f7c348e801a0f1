#pragma once

#include <string>
#include <vector>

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

}  // namespace clptx::lint
