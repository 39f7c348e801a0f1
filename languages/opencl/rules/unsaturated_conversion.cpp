#include "languages/opencl/rules/rule.h"
#include "model/numbers/values.h"

namespace clptx::lang::opencl {
namespace {

bool narrows_to_integer(const Conversion& conversion) {
  const numbers::ScalarType& to = conversion.to.element;
  if (to.is_floating() || conversion.saturates) return false;
  // A cast to int is how C takes the whole part of any number, and nothing like packing a pixel.
  if (conversion.form != Conversion::Form::call) return to.bits <= 16 && conversion.from.element.is_floating();
  return to.bits < conversion.from.element.bits || (to.bits == 16 && conversion.from.element.is_floating());
}

void check_unsaturated_conversion(RuleContext& context) {
  for (const Conversion& conversion : context.conversions()) {
    if (!narrows_to_integer(conversion) || context.values().fits(conversion)) continue;
    if (context.values().overflowing_constant(conversion)) continue;
    // A mask of -1 and 0 is meant to wrap, and so are bits that have been shifted or mixed.
    const Syntax origin = context.values().origin(conversion.operand);
    if (context.builtins().is_test(origin) || origin.is(Node::Kind::binary, ">>") || origin.is(Node::Kind::binary, "^"))
      continue;
    // A work-item's index has 64 bits, but is as small as the launch.
    if (origin->is_builtin && origin.text().starts_with("get_") && conversion.to.element.bits >= 32) continue;
    const numbers::ScalarType& to = conversion.to.element;
    const bool wraps = !conversion.from.element.is_floating() && !to.is_signed();
    Finding& finding =
        context.report(conversion.node, fmt::format("a value outside {} to {} {} here; '_sat' would clamp it",
                                                    numbers::format_value(numbers::lowest_value(to), to),
                                                    numbers::format_value(numbers::largest_value(to), to),
                                                    wraps ? "wraps round" : "gives an implementation-defined result"));
    context.offer_saturation(finding, conversion);
  }
}

}  // namespace

const Rule kUnsaturatedConversion{{"unsaturated-conversion", Severity::hint}, check_unsaturated_conversion};

}  // namespace clptx::lang::opencl
