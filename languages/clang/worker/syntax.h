#pragma once

#include "languages/clang/unit.h"
#include "languages/clang/worker/locator.h"

namespace clang {
class ASTContext;
}

namespace clptx::lang::compiler::worker {

/// Copies Clang's typed syntax tree into Unit::nodes, so that no other code needs Clang's headers. For the linter,
/// included functions that hold nothing for a rule are left out.
void read_syntax(const clang::ASTContext& context, Locator& locator, Detail detail, Unit& unit);

}  // namespace clptx::lang::compiler::worker
