// Where no settings say how a kernel is built, the project may show which folders the host adds with `-I`, and which
// macros, structs and options it always gives. Each such guess is tried by parsing again, and is kept as an assumption
// if it reads better.
#pragma once

#include "languages/opencl/analysis/parse_cache.h"

namespace clptx::lang::opencl {

using ParseOnce = Program (*)(const ParseRequest& request, ParseCache* cache);

/// Adds the flags that it keeps to `request`. Each parse has a cache of its own, and `cache` is left at the last one.
Program parse_likely_build(ParseRequest& request, ParseCache*& cache, ParseOnce parse);

}  // namespace clptx::lang::opencl
