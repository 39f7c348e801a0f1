// What the preprocessor adds to the check of a file's asm statements.
#pragma once

#include "languages/inline_asm/expansions.h"

namespace clptx::lang::inline_asm {

/// A CUDA source with its headers, and what the build makes of its `#if`s and macros. Clang runs only if a statement
/// depends on one of those. Throws Error if it fails.
class CudaBuild {
 public:
  /// The configuration and the options must outlive it.
  CudaBuild(const std::string& path, const SharedText& text, const Configuration& configuration,
            const CheckOptions& options);

  /// Its statements know whether the build compiles them.
  [[nodiscard]] const std::shared_ptr<AsmSource>& source() const { return source_; }

  /// Takes the analysis of the source alone, with the statements as they are written. Adds the headers, and the
  /// findings in expansions and in the headers' functions.
  void complete(Analysis& analysis) const;

 private:
  const Configuration& configuration_;
  preprocessor::Headers headers_;
  std::shared_ptr<AsmSource> source_;
  preprocessor::Variants variants_;
  std::vector<Finding> in_headers_;
};

/// Adds the findings in expansions to an analysis of OpenCL C, which Clang compiled with these arguments.
void check_opencl_expansions(const Strings& arguments, const Configuration& configuration, const CheckOptions& options,
                             Analysis& analysis);

}  // namespace clptx::lang::inline_asm
