#pragma once

#include "languages/document.h"
#include "languages/opencl/analysis/parser.h"

namespace clptx::lang::opencl {

const Language& language();

/// Those of files that are OpenCL C whatever their words.
inline const Strings& kernel_extensions() {
  static const Strings extensions{".cl", ".clh", ".ocl", ".opencl", ".clcpp"};
  return extensions;
}

/// Whether a kernel near the header includes it, directly or not.
bool is_included_by_kernel(const fs::path& header);

/// Parses `document` as `request` says, and runs the rules on it and on its asm statements. program_of() gives the
/// parse. Throws Error as parse_program() does.
Analysis check(const Document& document, ParseRequest request, ParseCache* cache = nullptr);

}  // namespace clptx::lang::opencl
