#pragma once

#include "support/span.h"

namespace clptx::lang::compiler {

/// How the names begin that clptx makes up for what a macro would have named.
inline constexpr std::string_view kMadeUpPrefix = "__clptx_unnamed_";
/// A macro of this name lists tags. Each is an unknown type, together with the `struct`, `union` or `enum` before it.
inline constexpr std::string_view kUnknownTagsMacro = "__clptx_unknown_tags";

/// One use of a name that nothing declares. Clang has read on with a stand-in for it, and reports nothing that depends
/// on what the name means. Whether it is a mistake or comes from the host program is for the caller to judge.
struct UnknownName {
  /// What the code around the name needs it to be. Where uses differ, a later role says more than an earlier one.
  enum class Role : std::uint8_t {
    /// It is tested by an `#if` that cannot be evaluated without it, or that leads to `#error`.
    condition,
    /// A whole argument of another unknown name, which may paste or declare it.
    argument,
    /// A field or a swizzle.
    member,
    value,
    /// Only a constant can stand here, as in the size of an array.
    constant,
    /// A function, or a macro with arguments.
    call,
    /// A part of an expression, such as an operator or further arguments.
    fragment,
    /// A qualifier or an attribute.
    qualifier,
    parameters,
    /// Statements, declarations or fields.
    statements,
    type,
    /// The file of an `#include`.
    header,
  };

  std::string name;
  Role role = Role::value;
  /// Parentheses follow that belong to it.
  bool has_arguments = false;
  /// Earlier in its function, an unknown name stands for parameters or statements, which may declare it.
  bool follows_unknown_code = false;
  /// As in Diagnostic.
  Span span;
  Span spelled;
  std::string suggestion;
  /// The error that it is, if nothing supplies it.
  std::string message;
  /// As in Diagnostic, for a member.
  std::string condition;
  /// The words among its arguments, from which it may make the names that it declares.
  Strings arguments;

  void serialize(auto& archive) {
    archive(name, role, has_arguments, follows_unknown_code, span, spelled, suggestion, message, condition, arguments);
  }
};

}  // namespace clptx::lang::compiler
