// Clang's typed syntax tree as one flat array, which can cross from the worker's process as a block of bytes and be
// read without Clang's headers. languages/opencl/analysis/syntax.h walks it.
#pragma once

#include "support/span.h"

namespace clptx::lang::compiler {

/// What a node's type means for arithmetic and addressing.
struct TypeShape {
  /// Of a vector, that of its elements. `unknown` depends on an unknown name, and `other` is `void`, an image or so.
  enum class Kind : std::uint8_t {
    unknown,
    other,
    boolean,
    signed_integer,
    unsigned_integer,
    floating,
    pointer,
    array,
    record,
  };
  enum class Space : std::uint8_t { private_space, local, global, constant, generic };

  Kind kind = Kind::unknown;
  /// Where the variable, or the object that the expression names, is kept.
  Space space : 3 = Space::private_space;
  /// The same for what a pointer points to, or for the elements of an array.
  Space target : 3 = Space::private_space;
  bool is_volatile : 1 = false;
  std::uint8_t width = 1;
  std::uint8_t alignment = 1;
  /// 0 if it is not known.
  std::uint32_t bytes = 0;
  /// The size of what a pointer points to, or of an element of an array or a vector.
  std::uint32_t stride = 0;
};

/// A statement or expression. Parentheses and conversions that keep the type have no node.
struct Node {
  enum class Kind : std::uint8_t {
    /// The children are the parameters, then the body.
    function,
    /// The initialiser, if any, is the child.
    variable,

    block,
    /// The variables are the children.
    declaration,
    /// The children of these five, and of the three labels, are told apart by their Role.
    if_statement,
    switch_statement,
    for_loop,
    while_loop,
    do_loop,
    /// Its value, or the two ends of a range, comes before its body.
    case_label,
    default_label,
    /// `text` is the name.
    label,
    /// `text` and `target` are the label. A computed goto has neither, and its address is the child.
    goto_statement,
    break_statement,
    continue_statement,
    return_statement,
    asm_statement,
    /// An empty statement, or one with attributes, such as a loop under `#pragma unroll`, which is then the child.
    other_statement,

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
    /// `as_float(x)` and the like.
    as_type,
    /// Also `alignof` and `vec_step`. The operand is not evaluated.
    size_of,
    other_expression,
  };

  /// The part that a node plays in its parent statement. A part that is left out, as in `for (;;)`, has no node.
  enum class Role : std::uint8_t { none, init, condition, increment, body, else_body };

  Kind kind = Kind::other_expression;
  Role role = Role::none;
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
  bool may_contract : 1 = false;
  /// A reference or a call whose name nothing declares. It may be a macro that does anything.
  bool is_unknown : 1 = false;
  /// With Detail::all_files, an included function that has no floating point, vector, builtin, assembly or error. The
  /// numeric rules do not look into it, so they judge its callers as they do in the editor, which has no tree for it.
  bool is_integer_helper : 1 = false;
  bool is_kernel : 1 = false;
  /// `i++` or `i--`.
  bool is_postfix : 1 = false;
  std::uint32_t parent = kNone;
  /// Nodes are in pre-order, and this one's subtree is the `size` nodes that start with it.
  std::uint32_t size = 1;
  /// Indices into Unit::strings. `callee` is the resolved parameter types, joined by ','. A type that depends on an
  /// unknown name is empty, and a variable then has it in `callee`, as it is written. A kernel has its
  /// `reqd_work_group_size` there, as "16,1,1".
  std::uint32_t type = 0;
  std::uint32_t text = 0;
  std::uint32_t callee = 0;
  /// For a reference to a variable that has a node, that node.
  std::uint32_t variable = kNone;
  /// For a goto, its label's node.
  std::uint32_t target = kNone;
  /// For a field of whole bytes, its distance in bytes from the start of the struct.
  std::uint32_t offset = kNone;
  TypeShape shape;
  Span span;
  /// The name or operator, as Diagnostic::span and Diagnostic::spelled.
  Span token;
  Span spelled;
  double value = 0;

  [[nodiscard]] bool is_statement() const { return kind >= Kind::block && kind <= Kind::other_statement; }
  [[nodiscard]] bool is_loop() const { return kind >= Kind::for_loop && kind <= Kind::do_loop; }
};

}  // namespace clptx::lang::compiler
