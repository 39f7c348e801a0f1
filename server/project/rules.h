#pragma once

#include <optional>

#include "support/finding.h"

namespace clptx::project {

inline constexpr RuleInfo kAnalysisFailed{"analysis-failed", Severity::error};
inline constexpr RuleInfo kUnusedSuppression{
    .name = "unused-suppression", .severity = Severity::warning, .claims_needless = true};

/// Those two, and the rules of every language. A published name is never reused.
const std::vector<const RuleInfo*>& all_rules();

/// The rule of that name, or null.
const RuleInfo* find_rule(std::string_view name);

/// Says that there is no such rule, and which is nearest. Returns nothing for the name of a rule.
std::optional<std::string> rule_name_mistake(std::string_view name);

/// False for the rule that says a file was not checked, which must never pass for a clean one.
bool can_be_silenced(std::string_view rule);

/// Throws Error unless settings may switch the rule off or change its severity.
void check_adjustable_rule(const std::string& name);

}  // namespace clptx::project
