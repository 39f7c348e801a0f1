// Knows which tokens depend on an unknown name. Dependent types keep Clang from most false errors, but not from all: it
// takes every comparison for an `int`, and cannot know of a word that was taken out.
#pragma once

#include <clang/AST/Type.h>
#include <clang/Basic/Diagnostic.h>
#include <llvm/ADT/DenseSet.h>

#include "languages/clang/unknown_name.h"
#include "languages/clang/worker/token_context.h"

namespace clang {
class DeclContext;
class FunctionDecl;
class NamedDecl;
class RecordDecl;
class Sema;
}  // namespace clang

namespace clptx::lang::compiler::worker {

llvm::SmallVector<clang::QualType> type_arguments(const clang::Diagnostic& info);

class UnknownCode {
 public:
  explicit UnknownCode(const TokenContext& context) : context_(context) {}

  void attach(const clang::Sema& sema) { sema_ = &sema; }

  /// Takes each token after the context has. `declared` is what it names, if anything.
  void read(const clang::Token& token, const clang::NamedDecl* declared, bool is_unknown_type);
  /// A name was taken out ahead of the next token.
  void add_removed(UnknownName::Role role);
  /// A token that has been read was given a stand-in. Clang itself knows what depends on one that is an integer.
  void add_stand_in(clang::SourceLocation location, UnknownName::Role role, bool is_integer);

  [[nodiscard]] bool has_just_read(clang::SourceLocation location) const;
  /// Whether the present function has unknown parameters or statements so far.
  [[nodiscard]] bool may_have_declared() const { return declarations_.back().has_unknown_code; }
  [[nodiscard]] bool has_unknown_parameters(const clang::FunctionDecl& function) const;

  /// Whether some meaning of the unknown names may make the diagnostic go away.
  [[nodiscard]] bool may_cause(const clang::Diagnostic& info) const;

 private:
  struct Seen {
    clang::SourceLocation location;
    clang::tok::TokenKind kind = clang::tok::unknown;
    bool is_unknown = false;
    bool starts_statement = false;
    /// It names a function whose parameters are not all known.
    bool lacks_parameters = false;
    /// An index into `declarations_`.
    std::uint32_t declaration = 0;
  };
  /// One at file scope.
  struct FileDeclaration {
    bool has_unknown_head = false;
    bool has_unknown_code = false;
    bool has_stand_in = false;
  };
  /// Of the declaration that is being read inside some brackets.
  struct Specifiers {
    bool lack_a_word = false;
    bool have_unknown_type = false;
  };

  [[nodiscard]] bool is_unknown(const clang::NamedDecl& declared) const;
  /// The position in `seen_`, or its size.
  [[nodiscard]] std::size_t find(clang::SourceLocation location) const;
  [[nodiscard]] bool covers_unknown(std::size_t first, std::size_t last) const;
  [[nodiscard]] bool is_in_unknown_call(std::size_t position) const;
  void mark(const clang::Token& token, const clang::NamedDecl* declared, bool is_member);
  void guard_records();

  const clang::Sema* sema_ = nullptr;
  const TokenContext& context_;
  std::vector<Seen> seen_;
  std::vector<FileDeclaration> declarations_{1};
  std::vector<Specifiers> specifiers_{1};
  /// Where names are declared whose declaration lacks a word, or a function's some parameters.
  llvm::DenseSet<clang::SourceLocation> incomplete_;
  llvm::DenseSet<clang::SourceLocation> lack_parameters_;
  llvm::DenseSet<const clang::IdentifierInfo*> unknown_fields_;
  llvm::DenseSet<const clang::RecordDecl*> lack_fields_;
  llvm::DenseSet<const clang::DeclContext*> unknown_enumerations_;
  std::vector<clang::RecordDecl*> open_records_;
  bool is_in_use_ = false;
  bool has_removed_qualifier_ = false;
  bool follows_removed_ = false;
};

}  // namespace clptx::lang::compiler::worker
