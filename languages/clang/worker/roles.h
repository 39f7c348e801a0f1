// Works out from the tokens around an undeclared identifier what it must stand for. It looks at nothing but this one
// use, so a function is read alike whether or not the others are skipped.
#pragma once

#include "languages/clang/unknown_name.h"
#include "languages/clang/worker/token_context.h"
#include "languages/clang/worker/token_queue.h"

namespace clptx::lang::compiler::worker {

/// What an identifier is declared as, in the parser's present scope.
enum class Declared : std::uint8_t { no, as_type, as_function, as_value };
using NameLookup = llvm::function_ref<Declared(const clang::Token&)>;

/// How the parser can read past an undeclared identifier.
struct Reading {
  enum class Method : std::uint8_t {
    /// It is being declared, or the code is wrong whatever it means.
    leave,
    as_value,
    as_integer,
    as_type,
    /// A piece of the template of an `asm` statement.
    as_string,
    remove,
    /// `NAME` becomes `NAME;`.
    as_statement,
    /// `NAME(i) { ... }` becomes `while (NAME) { ... }`, or `if (NAME) { ... }` ahead of an `else`.
    as_loop,
    as_branch,
    /// `a NAME` becomes `a + NAME`, and `NAME b` becomes `NAME + b`.
    as_right_operand,
    as_left_operand,
    /// `float NAME(x)(int n)` gets a name of its own, and `NAME(x)(int n)` or `NAME(x) {` a type too.
    as_declarator,
    as_function,
  };

  Method method = Method::leave;
  UnknownName::Role role = UnknownName::Role::value;
  /// How many tokens it has, with its arguments.
  std::size_t length = 1;
};

/// The identifier is the first of `tokens`.
Reading read_role(const TokenContext& context, TokenQueue& tokens, NameLookup lookup);

/// Whether the token at `position` can begin an operand, and cannot follow one.
bool starts_operand(TokenQueue& tokens, std::size_t position);

/// Whether the tokens from `begin` to `end` may be an expression. A macro's argument need not be one.
bool may_be_expression(TokenQueue& tokens, std::size_t begin, std::size_t end, NameLookup lookup);

}  // namespace clptx::lang::compiler::worker
