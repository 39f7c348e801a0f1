// Clang runs in a child process, one for each thread that uses it, which stays warm until the thread ends. A crash or a
// hang throws WorkerLost and costs that one job.
#pragma once

#include "languages/clang/preprocess.h"
#include "support/platform/worker.h"

namespace clptx::lang::compiler {

Unit compile(const Job& job, const platform::ProcessLimits& limits = {});
Preprocessed preprocess(const PreprocessJob& job, const platform::ProcessLimits& limits = {});
std::vector<Edit> format(const FormatJob& job, const platform::ProcessLimits& limits = {});

/// Starts this thread's Clang now, so that its start-up overlaps other work.
void warm_up();

}  // namespace clptx::lang::compiler
