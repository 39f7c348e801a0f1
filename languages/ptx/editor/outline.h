#pragma once

#include <vector>

#include "languages/opencl/editor/outline.h"
#include "languages/ptx/editor/view.h"

namespace clptx::lang::ptx {

/// Kernels, functions and variables, each function with its labels and the variables that are not registers.
std::vector<OutlineItem> ptx_outline(const PtxView& view);

/// Bodies, blocks, parameter lists, statements of several lines, and comments. `lines` is of the module's text.
std::vector<Fold> ptx_folds(const PtxView& view, const LineIndex& lines);

}  // namespace clptx::lang::ptx
