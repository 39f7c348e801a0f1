// The steps that copy what Clang has parsed into a Unit.
#pragma once

#include <clang/AST/Type.h>
#include <functional>
#include <optional>
#include <string>

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

/// Copies Clang's typed syntax tree into Unit::nodes, so that no other code needs Clang's headers.

void read_syntax(const clang::ASTContext& context, Locator& locator, Detail detail, Unit& unit);

/// Fills Unit::names. Every file-scope name becomes an entity; occurrences come from the main file alone, unless the
/// detail is Detail::all_names. Call it before the parse, so that it sees the macros, and its result after read_syntax.
std::function<void(clang::ASTContext&)> watch_names(clang::Preprocessor& preprocessor, Locator& locator, Detail detail,
                                                    Unit& unit);

/// The text of the comment that belongs to this very declaration; empty if there is none.
std::string comment_on(const clang::Decl& declared);

/// These give nothing for what is not the user's, or has no name.
std::optional<Entity> describe_declaration(const clang::Decl& declared, Locator& locator);
std::optional<Entity> describe_macro(llvm::StringRef name, const clang::MacroInfo& macro,
                                     const clang::Preprocessor& preprocessor, Locator& locator);

/// Spells the type of a value as OpenCL does, with the user's typedefs resolved: "uint4", "const __global half *".
/// The language's own typedefs, such as size_t, keep their names.
std::string value_type_name(clang::QualType type, const clang::ASTContext& context);

}  // namespace clptx::lang::compiler::worker
