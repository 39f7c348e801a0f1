// The rules for PTX. An error is something that ptxas rejects.
#pragma once

#include <array>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

inline constexpr RuleInfo kPtxUnknownInstruction{"ptx-unknown-instruction", Severity::error};
inline constexpr RuleInfo kPtxModifier{"ptx-modifier", Severity::error};
inline constexpr RuleInfo kPtxRounding{"ptx-rounding", Severity::error};
inline constexpr RuleInfo kPtxTarget{"ptx-target", Severity::error};
inline constexpr RuleInfo kPtxOperand{"ptx-operand", Severity::error};
inline constexpr RuleInfo kPtxDeclaration{"ptx-declaration", Severity::error};
inline constexpr RuleInfo kPtxUnknownSymbol{"ptx-unknown-symbol", Severity::error};
inline constexpr RuleInfo kPtxDuplicateSymbol{"ptx-duplicate-symbol", Severity::error};
inline constexpr RuleInfo kPtxEmptyMask{"ptx-empty-mask", Severity::warning};
inline constexpr RuleInfo kPtxMixedFtz{"ptx-mixed-ftz", Severity::hint};
inline constexpr RuleInfo kPtxFusableErrorTerm{"ptx-fusable-error-term", Severity::hint};
inline constexpr RuleInfo kPtxUnreliableForm{"ptx-unreliable-form", Severity::hint};

inline constexpr std::array kPtxRules{
    &kPtxSyntax,           &kPtxUnknownInstruction, &kPtxModifier,      &kPtxRounding,        &kPtxTarget,
    &kPtxOperand,          &kPtxDeclaration,        &kPtxUnknownSymbol, &kPtxDuplicateSymbol, &kPtxMixedFtz,
    &kPtxFusableErrorTerm, &kPtxUnreliableForm,     &kPtxEmptyMask};

}  // namespace clptx::lang::ptx
