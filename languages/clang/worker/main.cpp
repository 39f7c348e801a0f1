// clptx-clang: the child process in which Clang runs.

#include <sys/resource.h>

#include "languages/clang/unit_wire.h"
#include "languages/clang/worker/jobs.h"
#include "support/platform/system.h"
#include "support/platform/worker.h"

namespace clptx::lang::compiler::worker {
namespace {

template <class Result, class Kind>
std::string reply_to(const Kind& job, Result (*run)(const Kind&)) {
  Reply<Result> reply;
  const DependencyRecorder recorder(reply.dependencies);
  reply.result = run(job);
  return to_wire(reply);
}

std::string answer(std::string_view bytes) {
  const auto request = from_wire<CompilerRequest>(std::string(bytes));
  if (const auto* job = std::get_if<Job>(&request)) return reply_to(*job, run_frontend);
  if (const auto* job = std::get_if<PreprocessJob>(&request)) return reply_to(*job, run_preprocessor);
  return reply_to(std::get<FormatJob>(request), run_formatter);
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
  // Jobs have absolute paths, and LLVM aborts in a working folder that has been removed.
  std::filesystem::current_path("/");
  // Each job needs about as much memory as the last.
  clptx::platform::keep_freed_memory(32 << 20);
  return clptx::platform::serve_requests(clptx::lang::compiler::worker::answer);
}
