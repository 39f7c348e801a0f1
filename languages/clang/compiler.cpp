#include "languages/clang/compiler.h"

#include "languages/clang/unit_wire.h"

namespace clptx::lang::compiler {
namespace {

platform::Worker& process() {
  thread_local platform::Worker worker("clptx-clang", "Clang");
  return worker;
}

}  // namespace

Unit compile(const Job& job, const platform::ProcessLimits& limits) {
  return from_wire<Unit>(process().call(to_wire(CompilerRequest(job)), limits));
}

Preprocessed preprocess(const PreprocessJob& job, const platform::ProcessLimits& limits) {
  return from_wire<Preprocessed>(process().call(to_wire(CompilerRequest(job)), limits));
}

std::vector<Edit> format(const FormatJob& job, const platform::ProcessLimits& limits) {
  return from_wire<std::vector<Edit>>(process().call(to_wire(CompilerRequest(job)), limits));
}

void warm_up() { process().warm_up(); }

}  // namespace clptx::lang::compiler
