// A kernel may have a branch for each value that the host can give a macro, and none for the case that it gives none.
#pragma once

#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

/// A macro, and the flag with which the first branch of its `#if` and `#elif` is taken.
struct BranchChoice {
  Assumption macro;
  std::string flag;
};

/// One for each macro that leaves such a chain with no branch taken, or with only an `#else` that has an `#error`.
std::vector<BranchChoice> untaken_chains(const Program& program);

}  // namespace clptx::lang::opencl
