// Finds the strings of a host language with its tree-sitter grammar, and its query in grammars/hosts/.
#pragma once

#include "languages/host/strings/host_string.h"

namespace clptx::lang::host {

HostSource read_python_strings(std::string_view source);
HostSource read_rust_strings(std::string_view source);

}  // namespace clptx::lang::host
