// Preprocesses a CUDA source as it is built, and then with other values for the macros that the build leaves open,
// until each way in which its asm statements can expand has been seen. Every run is one that some flags would give, so
// macros from branches that exclude each other never meet.
#pragma once

#include "languages/preprocessor/branches.h"

namespace clptx::lang::preprocessor {

struct Variant {
  compiler::Expansion expansion;
  /// Whether the build compiles just this.
  Truth truth;
};

struct Variants {
  /// Of the first run, which is the build's own.
  Branches branches;
  /// Their spans are in Headers::paths().
  std::vector<Variant> expansions;
};

/// `sites` are the places in the source, in order, whose expansions are wanted. Throws Error if Clang fails.
Variants preprocess_variants(const Headers& headers, const std::vector<Span>& sites, const Configuration& configuration,
                             const CheckOptions& options);

/// Takes a run's expansions, with each span's file changed to its place in `paths`, or to kNone.
std::vector<compiler::Expansion> take_expansions(compiler::Preprocessed& run, const Strings& paths);

}  // namespace clptx::lang::preprocessor
