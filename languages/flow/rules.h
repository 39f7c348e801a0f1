// The rules of the flow analysis, which OpenCL C and PTX share.
#pragma once

#include "support/finding.h"

namespace clptx::lang::flow {

inline constexpr RuleInfo kDivergentBarrier{"divergent-barrier", Severity::warning};
inline constexpr RuleInfo kDataRace{"data-race", Severity::warning};
inline constexpr RuleInfo kMissingFence{"missing-fence", Severity::warning};
inline constexpr RuleInfo kMissingWait{"missing-wait", Severity::warning};
inline constexpr RuleInfo kOutOfBounds{"out-of-bounds", Severity::warning};
inline constexpr RuleInfo kMisalignedAccess{"misaligned-access", Severity::warning};
/// Only OpenCL C has the first of these, and only PTX the second.
inline constexpr RuleInfo kUninitialisedRead{"uninitialised-read", Severity::warning};
inline constexpr RuleInfo kPtxAddressSpace{"ptx-address-space", Severity::warning};

inline constexpr std::array kSharedRules{&kDivergentBarrier, &kDataRace,    &kMissingFence,
                                         &kMissingWait,      &kOutOfBounds, &kMisalignedAccess};

}  // namespace clptx::lang::flow
