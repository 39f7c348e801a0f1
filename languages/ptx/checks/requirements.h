// A module's .version and .target, and the findings for what they rule out.
#pragma once

#include <string>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// Record the operand of a directive in the module, and report it if it does not exist.
void state_version(Module& module, forms::IsaVersion version, Range range);
void state_target(Module& module, forms::Target target, Range range);

/// Reports a file that does not begin with .version and .target.
void check_header(Module& module);

/// The tables cannot tell a new instruction of such a module from a wrong one.
bool is_newer_than_tables(const Module& module);

/// Makes an error a hint, for what such a module may be right to have.
Finding doubted(Finding finding);

/// With a fix that raises the module's header to what is needed, if there is a header.
Finding platform_finding(const Module& module, Range range, std::string message, const forms::Requirement& needed);

/// Reports the text at `range` if the platform lacks what it needs.
void require(Module& module, Range range, const forms::Requirement& needed);

/// The same for a directive, with its dot.
void check_directive(Module& module, Range range);

}  // namespace clptx::lang::ptx
