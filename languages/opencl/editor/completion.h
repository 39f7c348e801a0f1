#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

Completions complete(const View& view, std::size_t offset);

}  // namespace clptx::lang::opencl
