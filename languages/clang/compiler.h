#pragma once

#include "languages/clang/format.h"
#include "languages/clang/unit.h"
#include "support/platform/worker.h"

namespace clptx::lang::compiler {

/// Clang, in a child process, for one thread. A crash or a hang throws WorkerLost and costs that one job.
class Compiler {
 public:
  Unit compile(const Job& job, const platform::ProcessLimits& limits = {});
  std::vector<Edit> format(const FormatJob& job, const platform::ProcessLimits& limits = {});
  void warm_up() { worker_.warm_up(); }

 private:
  platform::Worker worker_{"clptx-clang", "Clang"};
};

}  // namespace clptx::lang::compiler
