#pragma once

#include <optional>
#include <unordered_map>

#include "languages/opencl/analysis/syntax.h"
#include "model/database/database.h"
#include "model/numbers/rounding.h"

namespace clptx::lang::opencl {

using db::NamePart, db::Symbol;

/// A change of numeric type, however it is written.
struct Conversion {
  /// `call` is convert_type, and `store` is vstore_half and its kin.
  enum class Form : std::uint8_t { implicit, cast, call, store };

  Form form = Form::implicit;
  Syntax node;
  Syntax operand;
  numbers::ValueType from;
  numbers::ValueType to;
  numbers::Rounding mode = numbers::Rounding::nearest_even;
  /// Such as "_rtz"; empty where the mode is the default.
  std::string rounding_suffix;
  bool saturates = false;

  [[nodiscard]] bool rounds() const { return numbers::conversion_rounds(from.element, to.element); }

  /// Whether it drops the fraction without having been told to.
  [[nodiscard]] bool truncates() const {
    return from.element.is_floating() && !to.element.is_floating() && rounding_suffix.empty();
  }

  /// The builtin that does the same, less its rounding suffix: "convert_int4_sat".
  [[nodiscard]] std::string name_without_rounding() const;
};

/// What the database says of the calls in a tree. Each name is decoded once.
class BuiltinCalls {
 public:
  explicit BuiltinCalls(const db::Database& database) : database_(database) {}

  /// The database's entry for a name, or null.
  const Symbol* symbol(const std::string& name);

  /// The entry of the builtin that a node calls, or null.
  const Symbol* callee(Syntax node) { return node->is_builtin ? symbol(node.text()) : nullptr; }

  std::optional<Conversion> conversion(Syntax node);

  /// Whether it gives true or false: a comparison, a logical operator, or a builtin such as isnan.
  bool is_test(Syntax node);

  /// Whether it calls one of the half_ and native_ functions.
  static bool is_fast_math(Syntax node);

 private:
  const std::string& category(Syntax call);

  const db::Database& database_;
  std::unordered_map<std::string, std::optional<Symbol>> symbols_;
  std::unordered_map<std::string, std::string> categories_;
};

}  // namespace clptx::lang::opencl
