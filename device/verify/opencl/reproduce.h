#pragma once

#include <span>
#include <string>

#include "device/verify/engine/contract.h"
#include "device/verify/opencl/call.h"

namespace clptx::verify {

/// The `clptx eval` expression that makes the same call as a check did. The scalars beside a vector are those of
/// `lane`.
std::string reproducing_expression(const Call& call, std::span<const Operands> lanes, std::size_t lane);

}  // namespace clptx::verify
