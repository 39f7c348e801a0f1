#pragma once

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// Runs the rules on a parsed module. Other fragments may declare a fragment's names, and it is no whole function, so
/// it gets no errors for unknown names and no hints.
Module checked(Module module);

inline Module read_module(std::string_view text) { return checked(parse_module(text)); }

}  // namespace clptx::lang::ptx
