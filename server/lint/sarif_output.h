#pragma once

#include <string>
#include <vector>

#include "server/lint/report.h"

namespace clptx::lint {

/// A SARIF 2.1.0 log. `failures` say what could not be checked.
std::string format_sarif(const std::vector<Report>& reports, const fs::path& root, const Strings& failures);

}  // namespace clptx::lint
