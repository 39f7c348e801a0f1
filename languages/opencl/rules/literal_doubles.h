#pragma once

#include <optional>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {

/// An expression that is a double only because of its literals.
struct LiteralDoubles {
  /// In the order of the source. There is at least one.
  std::vector<Syntax> literals;
  /// The conversions of other values to double that they cause.
  std::vector<Syntax> promotions;
};

/// Gives nothing if the expression is no double, or holds one that was declared or cast to be.
std::optional<LiteralDoubles> literal_doubles(Syntax expression);

/// Whether a node's type follows from its operands' types.
bool is_arithmetic(Syntax node);

/// Offers to write the literals as floats. Does nothing if one of them cannot be rewritten.
void offer_float_literals(RuleContext& context, Finding& finding, const std::vector<Syntax>& literals);

}  // namespace clptx::lang::opencl
