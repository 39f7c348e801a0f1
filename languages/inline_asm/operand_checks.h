// Checks of how a template uses its statement's operands.
#pragma once

#include <vector>

#include "languages/inline_asm/inline_ptx.h"
#include "support/finding.h"

namespace clptx::lang::inline_asm {

/// Numbers that name no operand, and operands that no number names. The template must be known.
void check_operand_numbers(const InlinePtx& code, std::vector<Finding>& findings);

/// Outputs that are read before they are written, and inputs that are written. The code must be exact.
void check_operand_access(const InlinePtx& code, std::vector<Finding>& findings);

/// Reports the constraints that do not fit, and returns the module's findings that have another cause. The code must
/// be exact.
std::vector<Finding> check_constraints(const InlinePtx& code, std::vector<Finding>& findings);

}  // namespace clptx::lang::inline_asm
