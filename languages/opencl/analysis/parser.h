#pragma once

#include "languages/opencl/analysis/parse_cache.h"

namespace clptx::lang::opencl {

/// The error at which Clang stopped for want of a header, or null.
const compiler::Diagnostic* missing_include(const Unit& unit);

/// With no version set, the source is read as OpenCL C 1.2, as drivers do, or as 3.0 if that gives fewer errors. A
/// source that has errors by itself is read as an includer in the workspace reads it, if it has fewer there; the
/// request then gets that includer's configuration. Throws Error if Clang crashes, runs out of time or will not start.
Program parse_program(ParseRequest& request, ParseCache* cache = nullptr);

}  // namespace clptx::lang::opencl
