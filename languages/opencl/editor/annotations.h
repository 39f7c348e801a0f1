// What the editor draws over the text. Both need an analysis of the present text.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

/// In order, and not overlapping.
std::vector<SemanticToken> semantic_tokens(const View& view);

/// The rounding mode of each conversion that rounds and does not say how.
std::vector<InlayHint> inlay_hints(const View& view, const Span& range);

}  // namespace clptx::lang::opencl
