// Clang declares all the overloads of an OpenCL builtin anew for each use of its name, which can take longer than the
// rest of the parse. Inside functions they are declared once here, and Clang gets them as from an external source.
// Outside, it is left to Clang, which alone knows whether a user's declaration conflicts with a builtin.
#pragma once

#include <clang/Sema/Sema.h>

namespace clptx::lang::compiler::worker {

class Builtins {
 public:
  void attach(clang::Sema& sema);

  /// Call it for each token that the parser gets.
  void follow_parser();

  /// Finishes a lookup that found nothing, if its name is a builtin's.
  bool find(clang::LookupResult& result);

  /// Whether the token names a builtin, of OpenCL C or of Clang's own.
  bool has(const clang::Token& token);

  /// Whether has() or find() has found the name. It costs no lookup.
  [[nodiscard]] bool has_found(const clang::IdentifierInfo* name) const { return is_builtin_.lookup(name); }

 private:
  class MacroWatcher;

  llvm::ArrayRef<clang::NamedDecl*> overloads(clang::IdentifierInfo* name, clang::SourceLocation location);

  clang::Sema* sema_ = nullptr;
  clang::LangOptions* options_ = nullptr;
  llvm::DenseMap<const clang::IdentifierInfo*, std::vector<clang::NamedDecl*>> overloads_;
  llvm::DenseMap<const clang::IdentifierInfo*, bool> is_builtin_;
};

}  // namespace clptx::lang::compiler::worker
