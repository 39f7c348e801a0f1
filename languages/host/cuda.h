#pragma once

#include "languages/document.h"

namespace clptx::lang::host {

/// CUDA, C and C++, of which clptx reads only the inline PTX and CUDA's rounding intrinsics, so that it does not get in
/// the way of a language server for C++.
const Language& cuda();

}  // namespace clptx::lang::host
