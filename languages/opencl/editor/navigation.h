#pragma once

#include <vector>

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

/// Where the name at `offset` is defined: in the user's code, or for an imported builtin in its source or page.
std::vector<Location> definitions(const View& view, std::size_t offset);

/// The uses, in this file, of the name at `offset`.
std::vector<Mention> mentions(const View& view, std::size_t offset);

}  // namespace clptx::lang::opencl
