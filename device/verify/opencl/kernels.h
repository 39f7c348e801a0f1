// The OpenCL C that calls a builtin: for the engine, and for `clptx eval` to reproduce a failure.
#pragma once

#include <span>
#include <string>

#include "device/verify/engine/engine.h"
#include "device/verify/opencl/call.h"

namespace clptx::verify {

/// Statements that make one call, for Check::code. `result_count` is that of the contract.
std::string call_code(const Call& call, std::size_t result_count);

/// For Check::can_number_inputs.
bool can_number_inputs(const Call& call);

/// How many inputs that code takes.
std::size_t call_lanes(const Call& call);

/// For Check::weight.
std::size_t compile_weight(const Call& call);

/// One kernel for all the checks, since some drivers take far longer over many. `prelude` comes first.
std::string check_program(std::span<const Check* const> checks, std::string_view prelude, const Device& device);

/// The `clptx eval` expression that makes the same call as a check did. The scalars beside a vector are those of
/// `lane`.
std::string reproducing_expression(const Call& call, std::span<const Operands> lanes, std::size_t lane);

}  // namespace clptx::verify
