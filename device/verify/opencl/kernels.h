// The OpenCL C that calls builtins for the engine.
#pragma once

#include <span>
#include <string>

#include "device/verify/engine/engine.h"
#include "device/verify/opencl/call.h"

namespace clptx::verify {

/// Statements that make one call, for Check::code. `result_count` is that of the contract.
std::string call_code(const Call& call, std::size_t result_count);

/// How many inputs that code takes.
std::size_t call_lanes(const Call& call);

/// For Check::weight.
std::size_t compile_weight(const Call& call);

/// One kernel for all the checks, since some drivers take far longer over many. `prelude` comes first.
std::string check_program(std::span<const Check* const> checks, std::string_view prelude, const Device& device);

}  // namespace clptx::verify
