// A kernel may have a branch for each value that the host can give a macro, and none for the case that it gives none.
#pragma once

#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

/// Some macros, and the flags that define them.
struct BranchChoice {
  std::vector<Assumption> macros;
  Strings flags;
};

/// At most three choices, the likeliest first. They take the first branch of each `#if` and `#elif` where none is
/// taken, or only an `#else` that has an `#error`; of the first such chain; and of an `#if` beside an error.
std::vector<BranchChoice> branches_to_try(const Program& program);

}  // namespace clptx::lang::opencl
