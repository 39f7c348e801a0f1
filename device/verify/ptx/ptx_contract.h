// The contract of a PTX form: what its opcode computes, with the modifiers that flush or clamp applied around that.
#pragma once

#include <vector>

#include "device/verify/ptx/instruction_layout.h"
#include "model/database/reference.h"

namespace clptx::verify {

/// The instruction's model, held to the form's facts, with .ftz, .sat, .relu and .satfinite around it. Throws Error if
/// the form has no reference.
Contract contract_of(const InstructionLayout& layout, const std::vector<db::Fact>& facts);

}  // namespace clptx::verify
