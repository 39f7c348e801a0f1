#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// The addition of 0.5 that `value` is, and what it is added to. That is none for a multiply-add.
struct HalfAdded {
  Syntax sum;
  Syntax number;
};

HalfAdded find_half_added(RuleContext& context, Syntax value) {
  ValueAnalysis& values = context.values();
  const Syntax sum = values.origin(value);
  if (!sum.is_floating() || values.constant(sum)) return {};
  if ((sum.is_call("mad") || sum.is_call("fma")) && values.constant(sum.child(2)) == 0.5) return {.sum = sum};
  if (!sum.is(Node::Kind::binary, "+")) return {};
  for (const Syntax& number : sum.children()) {
    // Half a pixel added to a whole coordinate is the pixel's centre.
    if (values.constant(number.sibling()) == 0.5 && !values.range(number).is_integral)
      return {.sum = sum, .number = number};
  }
  return {};
}

Finding& report_half_added(RuleContext& context, Syntax node, const HalfAdded& added, bool truncates) {
  const bool may_be_negative = truncates && (!added.number || context.values().range(added.number).low < 0);
  Finding& finding = context.report(
      node, fmt::format("adding 0.5 and {} is not rounding to nearest: {}the number just below 0.5 gives 1, because "
                        "the sum is itself rounded",
                        truncates ? "truncating" : "rounding down", may_be_negative ? "-1.2 gives 0, and " : ""));
  RuleContext::point_at(finding, added.sum, "0.5 is added here");
  return finding;
}

void check_manual_rounding(RuleContext& context) {
  for (const Conversion& conversion : context.conversions()) {
    const bool truncates = conversion.mode == numbers::Rounding::toward_zero;
    if (conversion.to.element.is_floating() || (!truncates && conversion.mode != numbers::Rounding::toward_negative))
      continue;
    const HalfAdded added = find_half_added(context, conversion.operand);
    if (!added.sum) continue;
    Finding& finding = report_half_added(context, conversion.node, added, truncates);
    if (!added.number) continue;
    const std::string name = conversion.name_without_rounding() + "_rte";
    context.offer_conversion(finding, fmt::format("Change to '{}', which takes ties to even", name), conversion, name,
                             added.number);
    if (conversion.rounding_suffix.empty() && added.number.written().is_floating())
      context.offer_rewrite(finding, "Change to 'round', which takes ties away from zero", added.sum, "round({0})",
                            added.number.written());
  }
  for (const Syntax& call : context.nodes(Node::Kind::call)) {
    const HalfAdded added =
        call.is_call("floor") || call.is_call("trunc") ? find_half_added(context, call.child(0)) : HalfAdded();
    if (!added.sum) continue;
    Finding& finding = report_half_added(context, call, added, call.is_call("trunc"));
    if (added.number && added.number.width() == added.number.written().width())
      context.offer_rewrite(finding, "Change to 'round', which takes ties away from zero", call, "round({0})",
                            added.number.written());
  }
}

}  // namespace

const Rule kManualRounding{{"manual-rounding", Severity::hint}, check_manual_rounding};

}  // namespace clptx::lang::opencl
