// The rules about an asm statement's operands and escapes. Those about the PTX itself are in languages/ptx.
#pragma once

#include <array>

#include "support/finding.h"

namespace clptx::lang::inline_asm {

inline constexpr RuleInfo kAsmConstraint{.name = "asm-constraint", .severity = Severity::error};
inline constexpr RuleInfo kAsmOperandNumber{.name = "asm-operand-number", .severity = Severity::error};
inline constexpr RuleInfo kAsmReadBeforeWrite{.name = "asm-read-before-write", .severity = Severity::warning};
inline constexpr RuleInfo kAsmSinglePercent{.name = "asm-single-percent", .severity = Severity::warning};
inline constexpr RuleInfo kAsmUnsetCarry{.name = "asm-unset-carry", .severity = Severity::warning};
inline constexpr RuleInfo kAsmUnusedOperand{.name = "asm-unused-operand", .severity = Severity::warning};
inline constexpr RuleInfo kAsmWrittenInput{.name = "asm-written-input", .severity = Severity::warning};

inline constexpr std::array kInlinePtxRules{&kAsmConstraint,    &kAsmOperandNumber, &kAsmReadBeforeWrite,
                                            &kAsmSinglePercent, &kAsmUnsetCarry,    &kAsmUnusedOperand,
                                            &kAsmWrittenInput};

}  // namespace clptx::lang::inline_asm
