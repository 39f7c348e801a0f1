#pragma once

#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

using compiler::Diagnostic;

/// The error at which Clang stopped for want of a header, or null.
const Diagnostic* missing_include(const Unit& unit);

/// With no version set, the source is read as OpenCL C 1.2, as drivers do, or as 3.0 if that gives fewer errors.
/// Throws Error if Clang crashes, runs out of time or will not start.
Analysis analyse_opencl(const AnalysisRequest& request, compiler::Compiler& compiler,
                        const std::function<bool()>& give_up);

}  // namespace clptx::lang::opencl
