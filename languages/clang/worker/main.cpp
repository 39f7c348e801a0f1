// clptx-clang: the child process in which Clang runs.

#include <sys/resource.h>

#include "languages/clang/unit_wire.h"
#include "languages/clang/worker/jobs.h"
#include "support/platform/system.h"
#include "support/platform/worker.h"

namespace clptx::lang::compiler::worker {
namespace {

std::string answer(std::string_view bytes) {
  const auto request = from_wire<CompilerRequest>(std::string(bytes));
  if (const auto* job = std::get_if<Job>(&request)) return to_wire(run_frontend(*job));
  if (const auto* job = std::get_if<PreprocessJob>(&request)) return to_wire(run_preprocessor(*job));
  return to_wire(run_formatter(std::get<FormatJob>(request)));
}

}  // namespace
}  // namespace clptx::lang::compiler::worker

int main() {
#ifndef CLPTX_SANITIZED
  // A macro that expands without end must crash this process before it starves the machine.
  constexpr rlim_t kMemoryLimit = rlim_t{4} << 30;
  const rlimit memory{.rlim_cur = kMemoryLimit, .rlim_max = kMemoryLimit};
  setrlimit(RLIMIT_AS, &memory);
#endif
  // Each job needs about as much memory as the last.
  clptx::platform::keep_freed_memory(32 << 20);
  return clptx::platform::serve_requests(clptx::lang::compiler::worker::answer);
}
