#include "languages/clang/worker/builtins.h"

#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Lookup.h>

namespace clptx::lang::compiler::worker {

/// Which overloads there are depends on the macros of extensions.
class Builtins::MacroWatcher : public clang::PPCallbacks {
 public:
  explicit MacroWatcher(Builtins& owner) : owner_(owner) {}

  void MacroDefined(const clang::Token& /*name*/, const clang::MacroDirective* /*macro*/) override {
    owner_.overloads_.clear();
  }

  void MacroUndefined(const clang::Token& /*name*/, const clang::MacroDefinition& /*macro*/,
                      const clang::MacroDirective* /*directive*/) override {
    owner_.overloads_.clear();
  }

 private:
  Builtins& owner_;
};

void Builtins::attach(clang::Sema& sema) {
  sema_ = &sema;
  // They are the compiler instance's, which is not const.
  options_ = &const_cast<clang::LangOptions&>(sema.getLangOpts());
  sema.getPreprocessor().addPPCallbacks(std::make_unique<MacroWatcher>(*this));
}

void Builtins::follow_parser() { options_->DeclareOpenCLBuiltins = sema_->CurContext->isFunctionOrMethod() ? 0 : 1; }

llvm::ArrayRef<clang::NamedDecl*> Builtins::overloads(clang::IdentifierInfo* name, clang::SourceLocation location) {
  if (const auto known = overloads_.find(name); known != overloads_.end()) return known->second;
  clang::LookupResult result(*sema_, name, location, clang::Sema::LookupOrdinaryName);
  result.suppressDiagnostics();
  const unsigned declares = options_->DeclareOpenCLBuiltins;
  options_->DeclareOpenCLBuiltins = 1;
  is_builtin_[name] = sema_->LookupBuiltin(result);
  options_->DeclareOpenCLBuiltins = declares;
  return overloads_[name] = {result.begin(), result.end()};
}

bool Builtins::has(const clang::Token& token) {
  const auto known = is_builtin_.find(token.getIdentifierInfo());
  if (known != is_builtin_.end()) return known->second;
  std::ignore = overloads(token.getIdentifierInfo(), token.getLocation());
  return has_found(token.getIdentifierInfo());
}

bool Builtins::find(clang::LookupResult& result) {
  clang::IdentifierInfo* name = result.getLookupName().getAsIdentifierInfo();
  const bool wants_builtin =
      result.getLookupKind() == clang::Sema::LookupRedeclarationWithLinkage ||
      (result.getLookupKind() == clang::Sema::LookupOrdinaryName && !result.isForRedeclaration());
  if (options_->DeclareOpenCLBuiltins != 0 || name == nullptr || !wants_builtin) return false;
  // Clang still declares its own, such as __builtin_clz.
  const unsigned own = name->getBuiltinID();
  if (own != 0 && !sema_->getASTContext().BuiltinInfo.isPredefinedLibFunction(own)) return false;
  for (clang::NamedDecl* overload : overloads(name, result.getNameLoc())) {
    // The notes on candidates point at it.
    overload->setLocation(result.getNameLoc());
    result.addDecl(overload);
  }
  result.resolveKind();
  return !result.empty();
}

}  // namespace clptx::lang::compiler::worker
