#pragma once

#include "languages/clang/unit.h"

namespace clptx::lang::compiler::worker {

/// Parses the job's source in this process. Throws Error if Clang rejects the arguments, or if the source includes
/// a device, a pipe or a file past the size limit.
Unit run_frontend(const Job& job);

}  // namespace clptx::lang::compiler::worker
