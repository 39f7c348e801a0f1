#include "languages/clang/compiler.h"

#include "languages/clang/unit_wire.h"

namespace clptx::lang::compiler {

Unit Compiler::compile(const Job& job, const platform::ProcessLimits& limits) {
  return from_wire<Unit>(worker_.call(to_wire(CompilerRequest(job)), limits));
}

std::vector<Edit> Compiler::format(const FormatJob& job, const platform::ProcessLimits& limits) {
  return from_wire<std::vector<Edit>>(worker_.call(to_wire(CompilerRequest(job)), limits));
}

}  // namespace clptx::lang::compiler
