// Finds the strings of C, C++ and CUDA by their tokens. tree-sitter's C++ grammar cannot: it leaves the body of a
// #define unparsed, and fails on a macro or an #if between two literals and on a kernel as the argument of a macro.
#pragma once

#include "languages/host/strings/host_string.h"

namespace clptx::lang::host {

HostSource read_c_strings(std::string_view source);

}  // namespace clptx::lang::host
