#include "languages/opencl/rules/rule.h"
#include "model/numbers/values.h"

namespace clptx::lang::opencl {
namespace {

void check_conversion_overflow(RuleContext& context) {
  for (const Conversion& conversion : context.conversions()) {
    // Clang has a warning of its own for an implicit conversion.
    const auto outside = context.values().overflowing_constant(conversion);
    if (!outside || conversion.form == Conversion::Form::implicit) continue;
    const numbers::ScalarType& to = conversion.to.element;
    Finding& finding = context.report(
        conversion.node,
        fmt::format(
            "{} is outside {}'s range of {} to {}, so the result differs between devices; '_sat' would clamp it",
            numbers::format_value(outside->value, conversion.from.element), to.name,
            numbers::format_value(numbers::lowest_value(to), to),
            numbers::format_value(numbers::largest_value(to), to)));
    RuleContext::point_at(finding, context.values().origin(outside->node), "the constant is here");
    context.offer_saturation(finding, conversion);
  }
}

}  // namespace

const Rule kConversionOverflow{{"conversion-overflow", Severity::warning}, check_conversion_overflow};

}  // namespace clptx::lang::opencl
