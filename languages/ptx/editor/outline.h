#pragma once

#include <vector>

#include "languages/features.h"
#include "languages/ptx/editor/view.h"
#include "support/line_index.h"

namespace clptx::lang::ptx {

/// Kernels, functions and variables, each function with its labels and the variables that are not registers.
std::vector<OutlineItem> outline(const View& view);

/// Bodies, blocks, parameter lists, statements of several lines, and comments. `lines` is of the module's text.
std::vector<Fold> folds(const View& view, const LineIndex& lines);

}  // namespace clptx::lang::ptx
