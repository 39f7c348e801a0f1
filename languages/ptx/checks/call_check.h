// Compares a call with the function or prototype that it names.
#pragma once

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// Adds one finding for the target or the number of operands, or else at most one for each argument and result.
void check_call(Module& module, const Statement& statement);

}  // namespace clptx::lang::ptx
