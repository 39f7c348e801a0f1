#pragma once

#include "languages/opencl/analysis/program.h"

namespace clptx::lang::ptx {

/// Checks a .ptx file for the target and version that it states. The program holds only the source's text.
opencl::Analysis analyse_ptx(const opencl::AnalysisRequest& request);

}  // namespace clptx::lang::ptx
