// A kernel may be made of many included parts that do not compile by themselves. To parse each after all those before
// it takes quadratic time, so a batch checks such a kernel once and gives each part its share of the findings.
#pragma once

#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

/// Gives nothing unless the source is such a part, includes nothing itself, and has no error in its kernel.
std::optional<Analysis> check_as_part(const ParseRequest& request);

}  // namespace clptx::lang::opencl
