// Checks of the names that users write in settings, on the command line and in comments.
#pragma once

#include <string>
#include <string_view>

#include "support/finding.h"

namespace clptx::project {

/// Returns "; did you mean 'x'?", or nothing if no known name is near.
std::string suggestion(std::string_view name, const Strings& known);

/// Takes one of kSeverityNames.
Severity severity_named(std::string_view name);

/// Returns "sm_90" for "sm_90" or "compute_90". Throws Error for a target that does not exist.
std::string checked_arch(const std::string& name);

/// Throws Error unless it is a version that the form tables know, or a later one.
std::string checked_ptx_isa(const std::string& name);

}  // namespace clptx::project
