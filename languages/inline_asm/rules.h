// The rules about an asm statement's operands and escapes. Those about the PTX itself are in languages/ptx.
#pragma once

#include <array>

#include "support/finding.h"

namespace clptx::lang::inline_asm {

inline constexpr RuleInfo kAsmConstraint{"asm-constraint", Severity::error};
inline constexpr RuleInfo kAsmEarlyClobber{"asm-early-clobber", Severity::warning};
inline constexpr RuleInfo kAsmGuardedOutput{"asm-guarded-output", Severity::warning};
inline constexpr RuleInfo kAsmMissingMemory{"asm-missing-memory", Severity::hint};
inline constexpr RuleInfo kAsmMissingVolatile{"asm-missing-volatile", Severity::warning};
inline constexpr RuleInfo kAsmNarrowAddress{"asm-narrow-address", Severity::warning};
inline constexpr RuleInfo kAsmOperandNumber{"asm-operand-number", Severity::error};
inline constexpr RuleInfo kAsmReadBeforeWrite{"asm-read-before-write", Severity::warning};
inline constexpr RuleInfo kAsmSinglePercent{"asm-single-percent", Severity::hint};
inline constexpr RuleInfo kAsmUnscopedName{"asm-unscoped-name", Severity::warning};
inline constexpr RuleInfo kAsmUnsetCarry{"asm-unset-carry", Severity::warning};
inline constexpr RuleInfo kAsmUnusedOperand{
    .name = "asm-unused-operand", .severity = Severity::warning, .claims_needless = true};
inline constexpr RuleInfo kAsmWrittenInput{"asm-written-input", Severity::warning};

inline constexpr std::array kInlinePtxRules{
    &kAsmConstraint,    &kAsmEarlyClobber,  &kAsmGuardedOutput,   &kAsmMissingMemory, &kAsmMissingVolatile,
    &kAsmNarrowAddress, &kAsmOperandNumber, &kAsmReadBeforeWrite, &kAsmSinglePercent, &kAsmUnscopedName,
    &kAsmUnsetCarry,    &kAsmUnusedOperand, &kAsmWrittenInput};

}  // namespace clptx::lang::inline_asm
