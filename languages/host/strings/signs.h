// The words by which code shows its language.
#pragma once

#include <span>

#include "support/c_lexer.h"

namespace clptx::lang::host {

/// Whether a word, with the token after it, can only be OpenCL C.
bool is_only_opencl(std::string_view word, const CToken& next);

/// Whether the tokens start with `kernel void name(`, with or without attributes.
bool starts_kernel(std::span<const CToken> tokens);

/// Whether a text may hold a kernel or PTX, in strings or not. It takes one quick pass, so that other host files and
/// other strings need not be parsed.
bool may_hold_code(std::string_view text);

}  // namespace clptx::lang::host
