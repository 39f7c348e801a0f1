#pragma once

#include <optional>

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

/// The text of the comment that belongs to this very declaration; empty if there is none.
std::string comment_on(const clang::Decl& declared);

/// These give nothing for what is not the user's, or has no name.
std::optional<Entity> describe_declaration(const clang::Decl& declared, Locator& locator);
std::optional<Entity> describe_macro(llvm::StringRef name, const clang::MacroInfo& macro,
                                     const clang::Preprocessor& preprocessor, Locator& locator);

}  // namespace clptx::lang::compiler::worker
