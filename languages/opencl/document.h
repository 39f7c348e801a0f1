#pragma once

#include "languages/document.h"
#include "languages/opencl/analysis/parser.h"

namespace clptx::lang::opencl {

const Language& language();

/// Parses `document` as `request` says, and runs the rules on it and on its asm statements. program_of() gives the
/// parse. Throws Error as parse_program() does.
Analysis check(const Document& document, ParseRequest request, ParseCache* cache = nullptr);

}  // namespace clptx::lang::opencl
