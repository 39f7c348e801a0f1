// Checks of the names that users write in settings, on the command line and in comments.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/finding.h"
#include "support/text.h"

namespace clptx::project {

/// Returns "; did you mean 'x'?", or nothing if no known name is near.
std::string suggestion(std::string_view name, const Strings& known);

/// Takes one of kSeverityNames.
Severity severity_named(std::string_view name);

/// Says that there is no such rule, and which is nearest. Returns nothing for the name of a rule.
std::optional<std::string> rule_name_mistake(std::string_view name);

/// False for the rule that says a file was not checked, which must never pass for a clean one.
bool can_be_silenced(std::string_view rule);

/// Throws Error unless settings may switch the rule off or change its severity.
void check_adjustable_rule(const std::string& name);

/// Returns "sm_90" for "sm_90" or "compute_90". Throws Error for a target that does not exist.
std::string checked_arch(const std::string& name);

/// Throws Error unless it is a version that the form tables know, or a later one.
std::string checked_ptx_isa(const std::string& name);

/// The newest target that a CUDA compiler's arguments name; empty if they name none.
std::string arch_in(const Strings& arguments);

}  // namespace clptx::project
