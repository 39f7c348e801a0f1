#include <cmath>

#include "languages/opencl/rules/rule.h"
#include "model/numbers/values.h"

namespace clptx::lang::opencl {
namespace {

/// The constants that `value` is made of, or that it chooses between.
std::vector<Constant> possible_constants(RuleContext& context, Syntax value) {
  std::vector<Constant> constants = context.values().constant_elements(value);
  for (int step = 0; constants.empty() && value.is(Node::Kind::conditional) && step < Syntax::kSearchLimit; ++step) {
    for (const Syntax& arm : {value.child(1), value.child(2)}) {
      if (!context.values().is_dead(arm)) append(constants, context.values().constant_elements(arm));
    }
    value = value.child(2);
  }
  return constants;
}

void check_half_overflow(RuleContext& context) {
  for (const Conversion& conversion : context.conversions()) {
    const numbers::ScalarType& half = conversion.to.element;
    if (half.name != "half" || conversion.from.element == half) continue;
    for (const auto& [node, value] : possible_constants(context, conversion.operand)) {
      if (std::isinf(value) || !std::isinf(numbers::round_to(value, half, conversion.mode))) continue;
      const std::string largest = numbers::format_value(numbers::largest_value(half), half);
      Finding& finding =
          context.report(conversion.node, fmt::format("{} becomes {}infinity as a half, whose largest value is {}",
                                                      numbers::format_value(value, conversion.from.element),
                                                      value < 0 ? "-" : "", largest));
      RuleContext::point_at(finding, context.values().origin(node), "the constant is here");
      const std::string limit = (context.values().range(node).low < 0 ? "-" : "") + largest + ".0f";
      if (node.width() == 1) context.offer_rewrite(finding, fmt::format("Change to '{}'", limit), node, limit);
      break;
    }
  }
}

}  // namespace

const Rule kHalfOverflow{{"half-overflow", Severity::warning}, check_half_overflow};

}  // namespace clptx::lang::opencl
