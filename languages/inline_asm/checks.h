#pragma once

#include <vector>

#include "languages/inline_asm/inline_ptx.h"
#include "languages/inline_asm/scanner.h"

namespace clptx::lang::inline_asm {

/// Checks the PTX of a statement, and its use of the operands. Other assembly, code under `#if 0` and what macros make
/// unknowable get no findings.
std::vector<Finding> check_statement(const InlinePtx& code, const AsmSource& source);

/// Numbers that name no operand, and operands that no number names. The template must be known.
void check_operand_numbers(const InlinePtx& code, std::vector<Finding>& findings);

/// Outputs that are read before they are written, and inputs that are written. The code must be exact.
void check_operand_access(const InlinePtx& code, std::vector<Finding>& findings);

/// Reports the constraints that do not fit, and returns the module's findings that have another cause. The code must
/// be exact.
std::vector<Finding> check_constraints(const InlinePtx& code, std::vector<Finding>& findings);

}  // namespace clptx::lang::inline_asm
