// Checks an operand that is a value: a register, a constant, or several of them in braces.
#pragma once

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// A method that returns false has added one finding. All but must_be() need the parameter to have a type.
class ValueCheck {
 public:
  ValueCheck(const Module& module, const Parameter& parameter, std::vector<Finding>& findings)
      : module_(module), parameter_(parameter), type_(parameter.resolved), findings_(findings) {}

  bool value(const Operand& operand);
  bool scalar(const Term& term, int lanes = 1);
  bool must_be(Range range, std::string_view what);

 private:
  // value_check.cpp
  bool fail(Range range, std::string message);
  bool mismatch(Range range, std::string_view what);
  [[nodiscard]] bool is_written() const { return parameter_.access != forms::Access::read; }
  [[nodiscard]] bool holds(const forms::Type& reg, bool may_be_wider) const;
  bool pair(const Operand& operand);
  bool in_range(Range range, const Term& term);
  bool literal(Range range, TermKind kind);
  bool symbol(const Term& term, const Symbol& symbol, int lanes);
  bool special(const Term& term, int lanes);

  // vector_check.cpp
  [[nodiscard]] bool takes_count(int count) const;
  bool wrong_count(Range range, int count);
  bool lacks_braces(Range range);
  bool vector(Range range, std::span<const Term> terms);
  bool packed_vector(Range range, std::span<const Term> terms);
  bool are_alike(std::span<const Term> terms);
  bool have_type(std::span<const Term> terms);
  bool parts_in_range(std::span<const Term> terms);

  const Module& module_;
  const Parameter& parameter_;
  const forms::Type* type_;
  std::vector<Finding>& findings_;
};

/// Null unless the term is a register of a known type.
const forms::Type* register_type(const Module& module, const Term& term);

/// What a guard, or the second half of d|p, must be.
const Parameter& predicate_parameter();

/// A fix that puts a pair of brackets, such as "[]", around the range.
Fix enclosing_fix(std::string title, Range range, std::string_view brackets);

}  // namespace clptx::lang::ptx
