// What the user asks of a function, in place of what a specification does: a reference, a range and a bound.
#pragma once

#include "device/verify/engine/contract.h"
#include "support/text.h"

namespace clptx::verify {

/// Each is as the user wrote it, or empty.
struct Criteria {
  /// A formula of x, y and z.
  std::string reference;
  /// "LOW:HIGH" for each operand, or one for all.
  Strings ranges;
  std::string ulp;
  std::string absolute;

  [[nodiscard]] bool has_bound() const { return !ulp.empty() || !absolute.empty(); }
  [[nodiscard]] bool is_empty() const { return reference.empty() && ranges.empty() && !has_bound(); }

  /// How many operands the reference needs. Throws Error if it, a range or a bound cannot be read.
  [[nodiscard]] std::size_t checked_arity() const;
};

/// Replaces those parts of a contract that the criteria give. Throws Error if they do not suit its operands.
Contract with_criteria(Contract contract, const Criteria& criteria);

}  // namespace clptx::verify
