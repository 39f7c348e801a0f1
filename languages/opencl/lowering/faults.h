// What the flow analysis finds in a program, for the rules that report it.
#pragma once

#include "languages/flow/rules.h"
#include "languages/opencl/analysis/builtin_calls.h"
#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

struct FlowFault {
  Finding finding;
  /// The access or the collective call.
  Syntax node;
  /// The barrier or fence that fails to order a race, if there is one.
  Syntax fence;
  bool is_local = false;
};

struct FlowFaults {
  std::vector<FlowFault> faults;
  /// The kernels that were not checked to their end.
  std::vector<Note> unchecked;
};

/// Checks each kernel, and each function of the main file that none of them calls.
FlowFaults find_flow_faults(const Program& program, BuiltinCalls& builtins, bool is_cpp, Workspace* workspace);

}  // namespace clptx::lang::opencl
