// The rules for PTX. An error is something that ptxas rejects.
#pragma once

#include <array>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

inline constexpr RuleInfo kPtxUnknownInstruction{.name = "ptx-unknown-instruction", .severity = Severity::error};
inline constexpr RuleInfo kPtxModifier{.name = "ptx-modifier", .severity = Severity::error};
inline constexpr RuleInfo kPtxRounding{.name = "ptx-rounding", .severity = Severity::error};
inline constexpr RuleInfo kPtxTarget{.name = "ptx-target", .severity = Severity::error};
inline constexpr RuleInfo kPtxOperand{.name = "ptx-operand", .severity = Severity::error};
inline constexpr RuleInfo kPtxDeclaration{.name = "ptx-declaration", .severity = Severity::error};
inline constexpr RuleInfo kPtxUnknownSymbol{.name = "ptx-unknown-symbol", .severity = Severity::error};
inline constexpr RuleInfo kPtxDuplicateSymbol{.name = "ptx-duplicate-symbol", .severity = Severity::error};
inline constexpr RuleInfo kPtxMixedFtz{.name = "ptx-mixed-ftz", .severity = Severity::hint};
inline constexpr RuleInfo kPtxFusableErrorTerm{.name = "ptx-fusable-error-term", .severity = Severity::hint};
inline constexpr RuleInfo kPtxUnreliableForm{.name = "ptx-unreliable-form", .severity = Severity::hint};

inline constexpr std::array kPtxRules{
    &kPtxSyntax,           &kPtxUnknownInstruction, &kPtxModifier,      &kPtxRounding,        &kPtxTarget,
    &kPtxOperand,          &kPtxDeclaration,        &kPtxUnknownSymbol, &kPtxDuplicateSymbol, &kPtxMixedFtz,
    &kPtxFusableErrorTerm, &kPtxUnreliableForm};

}  // namespace clptx::lang::ptx
