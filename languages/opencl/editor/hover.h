#pragma once

#include <optional>

#include "languages/opencl/editor/view.h"
#include "support/prose.h"

namespace clptx::lang::opencl {

/// Explains the builtin, the user's own name, the swizzle or the literal at `offset`.
std::optional<Hover> hover(const View& view, std::size_t offset);

}  // namespace clptx::lang::opencl
