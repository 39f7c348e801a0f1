#pragma once

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// Runs the flow analysis on a checked module's kernels, and adds what it finds to the module's findings. Returns the
/// kernels that it did not check to their end.
std::vector<Note> check_flow(Module& module);

/// The name that a mangled one has in its source, without scopes, templates or parameters.
std::string source_name(std::string_view symbol);

}  // namespace clptx::lang::ptx
