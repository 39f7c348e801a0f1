#include "languages/clang/compiler.h"

#include "languages/clang/unit_wire.h"

namespace clptx::lang::compiler {
namespace {

platform::Worker& process() {
  thread_local platform::Worker worker("clptx-clang", "Clang");
  return worker;
}

/// The process may have been killed for no fault of the job's, so a job that loses it early gets a second one.
std::string call_with_retry(const std::string& request, const platform::ProcessLimits& limits) {
  const auto deadline = std::chrono::steady_clock::now() + limits.time_limit;
  try {
    return process().call(request, limits);
  } catch (const platform::WorkerLost&) {
    if (std::chrono::steady_clock::now() >= deadline || (limits.give_up && limits.give_up())) throw;
  }
  return process().call(request, limits);
}

template <class Result>
Result run_job(const CompilerRequest& request, const platform::ProcessLimits& limits) {
  auto reply = from_wire<Reply<Result>>(call_with_retry(to_wire(request), limits));
  for (const std::string& path : reply.dependencies) depend_on(path);
  return std::move(reply.result);
}

}  // namespace

Unit compile(const Job& job, const platform::ProcessLimits& limits) { return run_job<Unit>(job, limits); }

Preprocessed preprocess(const PreprocessJob& job, const platform::ProcessLimits& limits) {
  return run_job<Preprocessed>(job, limits);
}

std::vector<Edit> format(const FormatJob& job, const platform::ProcessLimits& limits) {
  return run_job<std::vector<Edit>>(job, limits);
}

void warm_up() { process().warm_up(); }

}  // namespace clptx::lang::compiler
