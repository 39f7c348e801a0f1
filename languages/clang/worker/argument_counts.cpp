#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/Builtins.h>
#include <fmt/core.h>

#include <set>

#include "languages/clang/worker/readers.h"
#include "languages/clang/worker/unknown_code.h"

namespace clptx::lang::compiler::worker {
namespace {

std::vector<const clang::FunctionDecl*> candidates_of(const clang::CallExpr& call) {
  std::vector<const clang::FunctionDecl*> candidates;
  if (const clang::FunctionDecl* only = call.getDirectCallee()) candidates.push_back(only);
  if (const auto* overloaded = llvm::dyn_cast<clang::OverloadExpr>(call.getCallee()->IgnoreParenImpCasts())) {
    for (const clang::NamedDecl* overload : overloaded->decls()) candidates.push_back(overload->getAsFunction());
  }
  std::erase(candidates, nullptr);
  return candidates;
}

/// Whether an argument begins or ends in an unknown name, which may stand for several.
bool may_be_several(const clang::Expr* argument) {
  argument = argument->IgnoreImpCasts();
  if (const auto* call = llvm::dyn_cast<clang::CallExpr>(argument)) argument = call->getCallee();
  if (const auto* sum = llvm::dyn_cast<clang::BinaryOperator>(argument); sum && sum->getOpcode() == clang::BO_Add)
    return is_stand_in(*sum->getRHS()) || is_stand_in(*sum->getLHS());
  return is_stand_in(*argument);
}

}  // namespace

bool is_stand_in(const clang::Expr& expression) {
  const auto* reference = llvm::dyn_cast<clang::DeclRefExpr>(expression.IgnoreImpCasts());
  return reference != nullptr && llvm::isa<clang::VarDecl>(reference->getDecl()) &&
         reference->getDecl()->getLocation().isInvalid();
}

void check_argument_counts(const clang::Stmt& body, const UnknownCode& unknown_code, Locator& locator, Unit& unit) {
  any_within(body, [&](const clang::Stmt& statement) {
    const auto* call = llvm::dyn_cast<clang::CallExpr>(&statement);
    if (call == nullptr || !call->isTypeDependent()) return false;
    const std::vector<const clang::FunctionDecl*> candidates = candidates_of(*call);
    const bool may_have_more = std::ranges::any_of(call->arguments(), may_be_several);
    std::set<unsigned> counts;
    for (const clang::FunctionDecl* function : candidates) {
      const unsigned count = function->getNumParams();
      // Such a builtin, as enqueue_kernel is, has no list of parameters.
      const unsigned builtin = function->getBuiltinID();
      if (builtin != 0 && function->getASTContext().BuiltinInfo.hasCustomTypechecking(builtin)) return false;
      if (count == call->getNumArgs() || (count > call->getNumArgs() ? may_have_more : function->isVariadic()) ||
          unknown_code.has_unknown_parameters(*function) || function->isInvalidDecl())
        return false;
      counts.insert(count);
    }
    if (counts.empty()) return false;
    Strings numbers;
    for (const unsigned count : counts) numbers.push_back(std::to_string(count));
    const clang::SourceLocation name = call->getCallee()->getExprLoc();
    unit.diagnostics.push_back(
        {.message = fmt::format("'{}' takes {} argument{}, but this call has {}", candidates.front()->getNameAsString(),
                                join_prose(numbers, "or"), *counts.rbegin() == 1 ? "" : "s", call->getNumArgs()),
         .span = locator.token(name),
         .spelled = locator.spelled(name)});
    return false;
  });
}

}  // namespace clptx::lang::compiler::worker
