// How many registers an operand has in braces. The tables give a formula such as "m*k*U/1024", whose names stand for
// numbers in the mnemonic: here two from .m16n8k16, and the width of the second type.
#pragma once

#include "model/forms/match.h"

namespace clptx::forms {

/// The value of such a formula for the modifiers of the reading.
int size_value(std::string_view formula, const Reading& reading);

/// Sets `lanes`, `other_lanes` and `size_basis` from the parameter's formula, for the modifiers of the reading.
void resolve_size(Parameter& parameter, const Reading& reading);

}  // namespace clptx::forms
