#pragma once

#include <string>
#include <vector>

#include "server/lint/report.h"

namespace clptx::lint {

std::string format_json(const std::vector<Report>& reports);

/// GitLab's code quality report. Paths are from `root`, the top of the repository.
std::string format_gitlab(const std::vector<Report>& reports, const fs::path& root);

}  // namespace clptx::lint
