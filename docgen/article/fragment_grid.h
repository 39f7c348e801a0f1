#pragma once

#include "model/forms/fragments.h"

namespace clptx::article {

/// Draws a matrix as lines of text, with "lane:register" for each element, or the lowest such lane. Neighbours in one
/// register share a cell, and an ellipsis stands for rows and columns that continue the pattern.
Strings fragment_grid(const forms::Layout& layout);

}  // namespace clptx::article
