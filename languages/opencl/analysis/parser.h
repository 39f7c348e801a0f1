#pragma once

#include "languages/opencl/analysis/parse_cache.h"

namespace clptx::lang::opencl {

/// The error at which Clang stopped for want of a header, or null.
const compiler::Diagnostic* missing_include(const Unit& unit);

/// With no version set, the source is read as OpenCL C 1.2, as drivers do, or as 3.0 if that gives fewer errors. A
/// source that has errors by itself is read as an includer in the workspace reads it, if it has fewer there; the
/// request then gets that includer's configuration. Throws Error if Clang crashes, runs out of time or will not start.
Program parse_program(ParseRequest& request, ParseCache* cache = nullptr);

/// The two steps of that. The second is of use only if the first leaves errors or assumed names.
Program parse_alone(ParseRequest& request, ParseCache*& cache);
Program parse_in_includer(Program alone, ParseRequest& request, ParseCache* cache);
inline bool may_need_includer(const Program& alone) {
  return alone.unit.count_errors() > 0 || !alone.assumptions.empty();
}

}  // namespace clptx::lang::opencl
