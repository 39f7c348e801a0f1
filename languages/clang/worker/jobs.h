#pragma once

#include "languages/clang/unit.h"

namespace clptx::lang::compiler::worker {

/// Parses the job's source in this process. Throws Error if Clang rejects the arguments, or if the source includes
/// a device, a pipe or a file past the size limit.
Unit run_frontend(const Job& job);

/// Formats with Clang's libFormat, in the style of the nearest `.clang-format`. Throws Error if that file is invalid.
std::vector<Edit> run_formatter(const FormatJob& job);

}  // namespace clptx::lang::compiler::worker
