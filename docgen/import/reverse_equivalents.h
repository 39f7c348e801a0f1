// A page of OpenCL C or CUDA says what its names are in the other languages. This gives each such link its way back.
#pragma once

#include "model/database/reference.h"

namespace clptx::importer {

/// Adds the section "Equivalents" to the PTX pages, and facts with the attribute `opencl` to CUDA's intrinsics.
void add_reverse_equivalents(db::Library& library);

}  // namespace clptx::importer
