// Finds the asm statements of C, C++, CUDA and OpenCL C by their tokens alone. That reaches the bodies of macros, every
// branch of an #if, half-typed code and headers that no compiler here can parse.
#pragma once

#include <string_view>
#include <vector>

#include "languages/inline_asm/asm_statement.h"

namespace clptx::lang::inline_asm {

/// In the order of the source, into which they point. A source without "asm" is not even split into tokens.
std::vector<AsmStatement> find_asm_statements(std::string_view source);

}  // namespace clptx::lang::inline_asm
