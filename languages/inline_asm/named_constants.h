// The values of an asm statement's operands, for explaining them. No finding may rest on these: the statement may be in
// a branch that is never compiled with such a value.
#pragma once

#include <optional>
#include <span>

#include "support/c_lexer.h"

namespace clptx::lang::inline_asm {

/// Evaluates a bitwise expression of literals, and of names that a `#define` or a `const` or `constexpr` declaration
/// among the tokens `before` gives such a value. Nothing if a name may mean anything else there.
std::optional<std::uint64_t> constant_value(std::string_view expression, std::span<const CToken> before);

}  // namespace clptx::lang::inline_asm
