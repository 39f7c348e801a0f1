#pragma once

#include <string_view>

#include "support/prose.h"

namespace clptx::lang::ptx {

/// Says what number a PTX literal is. `type` is that of the operand that it stands for, such as "f32" or "b16", or
/// empty. Gives nothing for text that is no literal.
Blocks describe_literal(std::string_view literal, bool is_negated, std::string_view type);

}  // namespace clptx::lang::ptx
