// What the preprocessor cannot do without the host program: find a header, or evaluate a condition.
#pragma once

#include <clang/Lex/PPCallbacks.h>

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

/// Has the preprocessor pass over each header that it cannot find, and adds it to Unit::unknown_names.
void skip_missing_headers(clang::Preprocessor& preprocessor, Locator& locator, Unit& unit);

/// The first undefined macro that the directive at `location` tests, or else the `#if`s around it, the innermost first.
/// Empty if there is none.
std::string undefined_macro_at(const clang::Preprocessor& preprocessor, const Unit& unit,
                               clang::SourceLocation location);

}  // namespace clptx::lang::compiler::worker
