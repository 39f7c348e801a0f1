// Decides which faults of a function are real. Most kernels are right only for some sizes of group and some arguments,
// and do not say which. So the function is tried in several launches, those are kept that suit it best, and a fault
// counts only if none of them runs the same code without it.
#pragma once

#include "languages/flow/trial.h"

namespace clptx::lang::flow {

struct Verdict {
  std::vector<Fault> faults;
  /// The budget ran out, so some of the function was not checked.
  bool gave_up = false;
  /// The work done, which the budget limits.
  std::uint64_t steps = 0;
};

/// A function that is no kernel is checked only for what one work-item does wrong whatever it is passed.
Verdict check_function(const Graph& graph, const Function& function);

}  // namespace clptx::lang::flow
