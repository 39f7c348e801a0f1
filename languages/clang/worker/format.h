#pragma once

#include "languages/clang/format.h"

namespace clptx::lang::compiler::worker {

/// Formats with Clang's libFormat, in the style of the nearest `.clang-format`. Throws Error if that file is invalid.
std::vector<Edit> run_formatter(const FormatJob& job);

}  // namespace clptx::lang::compiler::worker
