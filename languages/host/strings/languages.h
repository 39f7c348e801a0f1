// The languages that clptx reads only for the kernels and the PTX in their strings.
#pragma once

#include "languages/document.h"

namespace clptx::lang::host {

/// C, C++ and CUDA: all that cuda() has, and the strings too.
const Language& c_family();
const Language& python();
const Language& rust();
/// A kernel file with fields that the host program fills in.
const Language& opencl_template();

/// Whether a source in the syntax of C has OpenCL C in a string, or in the argument of a macro that makes one of it.
bool has_opencl_strings(std::string_view text);

/// Whether a file that is named as OpenCL C is that only inside a string, so that a C or C++ host can include it.
bool is_wrapped_in_string(std::string_view text);

}  // namespace clptx::lang::host
