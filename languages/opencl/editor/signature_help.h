#pragma once

#include <optional>
#include <string>
#include <vector>

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

std::optional<SignatureHelp> signature_help(const View& view, std::size_t offset);

}  // namespace clptx::lang::opencl
