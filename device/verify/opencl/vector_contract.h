// The contract of a builtin that combines the elements of vectors.
#pragma once

#include "device/verify/engine/fact_contract.h"
#include "device/verify/opencl/call.h"

namespace clptx::verify {

/// Takes a call of Shape::whole_vector, and the facts that are about its types. Throws Error if one cannot be read.
Contract vector_contract(const Call& call, const std::vector<db::Fact>& facts, const MathMode& math_mode);

}  // namespace clptx::verify
