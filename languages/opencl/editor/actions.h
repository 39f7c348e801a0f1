#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

/// Changes the call at `offset` to each of the other rounding modes.
std::vector<Fix> other_roundings(const View& view, std::size_t offset);

}  // namespace clptx::lang::opencl
