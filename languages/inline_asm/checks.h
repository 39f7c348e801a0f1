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

/// A missing `volatile` or "memory". This and the next three need exact code too.
void check_effects(const InlinePtx& code, std::vector<Finding>& findings);

/// Outputs that are written too early, or only under a guard.
void check_outputs(const InlinePtx& code, std::vector<Finding>& findings);

/// Registers and labels outside braces.
void check_scopes(const InlinePtx& code, const AsmSource& source, std::vector<Finding>& findings);

/// Addresses in 32-bit operands, where only shared memory has such.
void check_addresses(const InlinePtx& code, const AsmSource& source, std::vector<Finding>& findings);

/// Reports the constraints that do not fit, and returns the module's findings that have another cause. The code must
/// be exact.
std::vector<Finding> check_constraints(const InlinePtx& code, std::vector<Finding>& findings);

// What the checks have in common.

Note operand_note(const InlinePtx& code, std::uint32_t number);
Fix constraint_fix(const AsmOperand& operand, const std::string& constraint);
/// Whether it is an instruction of which each operand's access is known.
bool is_understood(const ptx::Statement& statement);
/// The statement must have a reading.
bool has_shape(const ptx::Statement& statement, forms::Shape shape);

}  // namespace clptx::lang::inline_asm
