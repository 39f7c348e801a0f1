#pragma once

#include <functional>

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

/// Fills Unit::names. Every file-scope name becomes an entity; occurrences come from the main file alone, unless the
/// detail is Detail::all_names. Call it before the parse, so that it sees the macros, and its result after read_syntax.
std::function<void(clang::ASTContext&)> watch_names(clang::Preprocessor& preprocessor, Locator& locator, Detail detail,
                                                    Unit& unit);

}  // namespace clptx::lang::compiler::worker
