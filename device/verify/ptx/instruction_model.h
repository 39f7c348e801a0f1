// What the floating-point, comparison and conversion instructions compute for one lane, before .ftz and before any
// modifier that clamps the result.
#pragma once

#include <vector>

#include "device/verify/ptx/instruction_layout.h"
#include "model/database/reference.h"

namespace clptx::verify {

/// Takes bounds and special values from the form's facts. Throws Error for a rounding that has no one right answer.
Contract model_of(const InstructionLayout& layout, const std::vector<db::Fact>& facts);

}  // namespace clptx::verify
