// Lists the functions that a source declares, with the features that each needs, for the documentation database.
#pragma once

#include <functional>

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

/// Gives the extension and feature macros that the `#if` lines around a place demand.
using RequiredFeatures = std::function<Strings(clang::SourceLocation)>;

/// Call it before the parse. The result lasts as long as the preprocessor.
RequiredFeatures watch_conditions(clang::Preprocessor& preprocessor);

/// Unless `features` is empty, the declarations get their lines, comments and features too.
std::vector<Declaration> read_declarations(const clang::ASTContext& context, Locator& locator,
                                           const RequiredFeatures& features);

}  // namespace clptx::lang::compiler::worker
