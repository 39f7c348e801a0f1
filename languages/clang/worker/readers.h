// The steps that copy what Clang has parsed into a Unit.
#pragma once

#include <clang/AST/Expr.h>
#include <functional>
#include <optional>
#include <string>

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

class UnknownCode;

/// Whether `test` holds for a body or anything in it. It stops at the first.
bool any_within(const clang::Stmt& body, const auto& test) {
  for (llvm::SmallVector<const clang::Stmt*, 64> pending{&body}; !pending.empty();) {
    const clang::Stmt* next = pending.pop_back_val();
    if (next == nullptr) continue;
    if (test(*next)) return true;
    pending.append(next->child_begin(), next->child_end());
  }
  return false;
}

/// Copies Clang's typed syntax tree into Unit::nodes, so that no other code needs Clang's headers.
void read_syntax(const clang::ASTContext& context, Locator& locator, Detail detail, Unit& unit);

/// Fills Unit::names. Every file-scope name becomes an entity; occurrences come from the main file alone, unless the
/// detail is Detail::all_names. Call it before the parse, so that it sees the macros, and its result after read_syntax.
std::function<void(clang::ASTContext&)> watch_names(clang::Preprocessor& preprocessor, Locator& locator, Detail detail,
                                                    Unit& unit);

/// Whether an expression is the stand-in for an unknown name.
bool is_stand_in(const clang::Expr& expression);

/// Clang does not check a call that has an argument of unknown type, though it may have too many or too few.
void check_argument_counts(const clang::Stmt& body, const UnknownCode& unknown_code, Locator& locator, Unit& unit);

/// The text of the comment that belongs to this very declaration; empty if there is none.
std::string comment_on(const clang::Decl& declared);

/// These give nothing for what is not the user's, or has no name.
std::optional<Entity> describe_declaration(const clang::Decl& declared, Locator& locator);
std::optional<Entity> describe_macro(llvm::StringRef name, const clang::MacroInfo& macro,
                                     const clang::Preprocessor& preprocessor, Locator& locator);

/// The fields of an anonymous struct or union count as those of the one around it.
const clang::RecordDecl& owner_of(const clang::FieldDecl& field);

/// The layout of a field, or of a struct or union by any name. It is unknown for all else.
MemoryLayout layout_of(const clang::NamedDecl& declared);

/// Spells the type of a value as OpenCL does, with the user's typedefs resolved: "uint4", "const __global half *".
/// The language's own typedefs, such as size_t, keep their names, and so do unknown types.
std::string value_type_name(clang::QualType type, const clang::ASTContext& context);

/// Whether no part of the type depends on an unknown name, has an error or is a bit-field. Clang asserts that it is
/// asked for the size of no other.
bool has_layout(clang::QualType type, const clang::ASTContext& context);

TypeShape type_shape(clang::QualType type, const clang::ASTContext& context);

/// In bytes. kNone unless the member is a field of whole bytes, in a struct whose layout is known.
std::uint32_t field_offset(const clang::ValueDecl& member, const clang::ASTContext& context);

}  // namespace clptx::lang::compiler::worker
