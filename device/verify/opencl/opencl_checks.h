// Turns OpenCL C builtins into checks for the engine.
#pragma once

#include <vector>

#include "device/verify/engine/engine.h"
#include "device/verify/opencl/selection.h"
#include "languages/configuration.h"

namespace clptx::verify {

struct OpenclPlan {
  /// Those that share a contract stand together.
  std::vector<Check> checks;
  Toolchain toolchain;
};

/// Asks the driver's compiler what it offers under these options, and skips the overloads that it lacks. The `includes`
/// come before the calls, so they may define a builtin anew, and are built with the `configuration`. Throws Error if
/// they or the options do not build.
OpenclPlan plan_opencl(const std::vector<SelectedOverload>& selection, const Strings& includes,
                       const Strings& build_options, const Device& device, driver::Driver& driver,
                       const lang::Configuration& configuration = {});

}  // namespace clptx::verify
