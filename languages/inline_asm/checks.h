#pragma once

#include "languages/inline_asm/inline_ptx.h"
#include "languages/inline_asm/scanner.h"

namespace clptx::lang::inline_asm {

/// Checks the PTX of a statement, and its use of the operands. Other assembly, code under `#if 0` and what macros make
/// unknowable get no findings.
std::vector<Finding> check_statement(const InlinePtx& code, const AsmSource& source);

}  // namespace clptx::lang::inline_asm
