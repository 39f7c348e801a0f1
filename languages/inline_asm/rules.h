// The rules about an asm statement's operands and escapes. Those about the PTX itself are in languages/ptx.
#pragma once

#include <array>

#include "support/finding.h"

namespace clptx::lang::inline_asm {

inline constexpr RuleInfo kAsmConstraint{"asm-constraint", Severity::error};
inline constexpr RuleInfo kAsmOperandNumber{"asm-operand-number", Severity::error};
inline constexpr RuleInfo kAsmReadBeforeWrite{"asm-read-before-write", Severity::warning};
inline constexpr RuleInfo kAsmSinglePercent{"asm-single-percent", Severity::warning};
inline constexpr RuleInfo kAsmUnsetCarry{"asm-unset-carry", Severity::warning};
inline constexpr RuleInfo kAsmUnusedOperand{
    .name = "asm-unused-operand", .severity = Severity::warning, .claims_needless = true};
inline constexpr RuleInfo kAsmWrittenInput{"asm-written-input", Severity::warning};

inline constexpr std::array kInlinePtxRules{&kAsmConstraint,    &kAsmOperandNumber, &kAsmReadBeforeWrite,
                                            &kAsmSinglePercent, &kAsmUnsetCarry,    &kAsmUnusedOperand,
                                            &kAsmWrittenInput};

}  // namespace clptx::lang::inline_asm
