// The contracts of the floating-point, comparison and conversion forms of PTX. Each is about one lane.
#pragma once

#include <vector>

#include "device/verify/ptx/instruction_layout.h"
#include "model/database/reference.h"

namespace clptx::verify {

/// What the opcode computes, with the bounds and special values of the form's facts, before any modifier that flushes
/// or clamps. Throws Error if there is no reference.
Contract model_of(const InstructionLayout& layout, const std::vector<db::Fact>& facts);

/// The same, with .ftz, .sat, .relu and .satfinite applied.
Contract contract_of(const InstructionLayout& layout, const std::vector<db::Fact>& facts);

}  // namespace clptx::verify
