#pragma once

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

/// Copies Clang's typed syntax tree into Unit::nodes, so that no other code needs Clang's headers.
///
/// Detail::all_files leaves out the included functions that are both very large and plain integer code. The test looks
/// at the function alone, not at who calls it, because kernels that include the same header share its trees.
void read_syntax(const clang::ASTContext& context, Locator& locator, Detail detail, Unit& unit);

}  // namespace clptx::lang::compiler::worker
