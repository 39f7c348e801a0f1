// A module's .version and .target, and the findings for what they rule out.
#pragma once

#include <string>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// Makes an error a hint, for what a module that is newer than the form tables may be right to have.
Finding doubted(Finding finding);

/// With a fix that raises the module's header to what is needed, if there is a header.
Finding platform_finding(const Module& module, Range range, std::string message, const forms::Requirement& needed);

/// Reports the text at `range` if the platform lacks what it needs.
void require(Module& module, Range range, const forms::Requirement& needed);

}  // namespace clptx::lang::ptx
