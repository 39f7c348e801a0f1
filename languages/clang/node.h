#pragma once

#include <cstdint>

#include "support/span.h"

namespace clptx::lang::compiler {

/// A statement or expression. Parentheses and conversions that keep the type have no node.
struct Node {
  enum class Kind : std::uint8_t {
    /// The children are the parameters, then the body.
    function,
    /// The initialiser, if any, is the child.
    variable,
    /// `text` is the keyword, "{" for a block, or empty.
    statement,
    /// `text` is the name, and the arguments are the children. The type is empty if the call did not resolve.
    call,
    /// A use of a variable or enumerator.
    reference,
    literal,
    /// `text` is the operator. Assignments are binary.
    unary,
    binary,
    conditional,
    subscript,
    /// A field or a swizzle; `text` is its name.
    member,
    cast,
    implicit_cast,
    /// A vector literal or an initialiser list.
    list,
    other_expression,
  };

  Kind kind = Kind::other_expression;
  /// The name or operator comes from the body of a macro.
  bool in_macro = false;
  /// `span` holds this node's text and nothing else, so it is safe to edit.
  bool span_is_exact = false;
  bool is_parenthesised = false;
  /// A call of a builtin, as opposed to a function of the user's.
  bool is_builtin = false;
  /// `value` holds the value of this scalar constant expression.
  bool is_constant = false;
  /// `#pragma OPENCL FP_CONTRACT` lets this binary operator be fused.
  bool may_contract = false;
  std::uint32_t parent = kNone;
  /// Nodes are in pre-order, and this one's subtree is the `size` nodes that start with it.
  std::uint32_t size = 1;
  /// Indices into Unit::strings. `callee` is the resolved parameter types, joined by ','.
  std::uint32_t type = 0;
  std::uint32_t text = 0;
  std::uint32_t callee = 0;
  /// For a reference to a variable that has a node, that node.
  std::uint32_t variable = kNone;
  Span span;
  /// The name or operator, as Diagnostic::span and Diagnostic::spelled.
  Span token;
  Span spelled;
  double value = 0;
};

}  // namespace clptx::lang::compiler
