// Lets Clang read past names that nothing declares, in one pass. Each gets a stand-in whose type is *dependent*, as a
// template's parameter is. Clang then checks all that it can and nothing that would need the real meaning. A name that
// stands for no type and no value, such as a qualifier, is taken out of the tokens instead.
#pragma once

#include <clang/Sema/ExternalSemaSource.h>

#include "languages/clang/worker/builtins.h"
#include "languages/clang/worker/locator.h"
#include "languages/clang/worker/roles.h"
#include "languages/clang/worker/unknown_code.h"

namespace clptx::lang::compiler::worker {

/// Fills Unit::unknown_names.
class StandIns : public clang::ExternalSemaSource {
 public:
  StandIns(Locator& locator, Unit& unit) : locator_(locator), unit_(unit), unknown_code_(context_) {}

  /// Call it before the first token is read.
  void attach(clang::Sema& sema);

  /// Clang calls this when it has looked for a name in vain.
  bool LookupUnqualified(clang::LookupResult& result, clang::Scope* scope) override;

  /// Checks what Clang leaves unchecked in each declaration at file scope.
  std::unique_ptr<clang::ASTConsumer> make_consumer();

  /// Whether a diagnostic may be caused by an unknown name, and so must not be reported.
  bool withholds(const clang::Diagnostic& info);

 private:
  class Consumer;

  /// A use that the parser has been given, and may look up.
  struct Expected {
    Reading reading;
    Strings arguments;
  };
  struct Offered {
    clang::SourceLocation location;
    clang::NamedDecl* stand_in = nullptr;
    Expected expected;
    bool is_recorded = false;
  };

  /// See kUnknownTagsMacro.
  void join_unknown_tag(clang::Token& token);
  void on_token(clang::Token& token);
  /// Returns false if the first token has changed, and must be read in turn.
  bool rewrite(TokenQueue& tokens);

  void keep_expressions(TokenQueue& tokens, std::size_t length);
  [[nodiscard]] clang::NamedDecl* declaration_of(const clang::Token& token) const;
  [[nodiscard]] Declared lookup(const clang::Token& token) const;
  [[nodiscard]] bool may_name_type(const clang::Token& token, const clang::NamedDecl& declared) const;

  clang::NamedDecl* stand_in(clang::IdentifierInfo* name, Reading::Method method);
  void record(const clang::IdentifierInfo& name, clang::SourceLocation location, const Expected& expected);
  /// Records the last stand-in that was offered, if Clang took it. It also asks in order to tell types from values.
  void settle();

  clang::Sema* sema_ = nullptr;
  Locator& locator_;
  Unit& unit_;
  TokenContext context_;
  UnknownCode unknown_code_;
  llvm::DenseMap<clang::SourceLocation, Expected> expected_;
  llvm::DenseMap<std::pair<const clang::IdentifierInfo*, unsigned>, clang::NamedDecl*> stand_ins_;
  Builtins builtins_;
  /// For the present declaration.
  std::map<std::string, std::string> suggestions_;
  Offered offered_;
  clang::QualType unknown_value_type_;
  /// Tokens are being read ahead, or a name is being looked up, for our own sake.
  bool is_probing_ = false;
};

}  // namespace clptx::lang::compiler::worker
