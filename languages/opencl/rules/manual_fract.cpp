#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// Finds the step at which `value` is rounded down: floor, or a conversion with _rtn. Its child is the number.
Syntax find_floor(RuleContext& context, Syntax value) {
  for (int step = 0; step < Syntax::kSearchLimit; ++step) {
    value = context.flow().source(value);
    const auto conversion = context.builtins().conversion(value);
    if (!conversion) return value.is_call("floor") ? value : Syntax();
    if (conversion->rounds() && conversion->mode == numbers::Rounding::toward_negative && !value.is_floating())
      return value;
    value = conversion->operand;
  }
  return {};
}

void check_manual_fract(RuleContext& context) {
  for (const Syntax& difference : context.nodes(Node::Kind::binary)) {
    if ((difference.text() != "-" && difference.text() != "-=") || !difference.is_floating()) continue;
    const Syntax number = difference.child(0);
    const Syntax floor = find_floor(context, difference.child(1));
    if (!floor || !context.flow().same_value(number, floor.child(0))) continue;
    // The difference is exact unless the number is negative, and a limit on it is what fract has.
    const Syntax user = difference.parent();
    if (context.values().range(number).low >= 0 || user.is_call("fmin") || user.is_call("min")) continue;
    Finding& finding = context.report(difference,
                                      "x - floor(x) is 1, not just below it, for a small negative x, and NaN for "
                                      "infinity; 'fract' always stays below 1");
    RuleContext::point_at(finding, floor, "the number is rounded down here");
    // The second argument receives the floor, and a compound literal gives it a place. Before OpenCL C 2.0,
    // Clang puts that in the private address space only if it is told to.
    const std::string rest = fmt::format(", &(private {}){{{}}})", difference.type(),
                                         difference.width() == 1 ? "0" : "(" + difference.type() + ")0");
    const bool is_assignment = difference.is_assignment();
    if (is_assignment && !number->span_is_exact) continue;
    const std::string start = is_assignment ? fmt::format("{} = ", context.program().sources.text(number->span)) : "";
    context.offer_rewrite(finding, "Change to 'fract'", difference, start + "fract({0}" + rest, number);
  }
}

}  // namespace

const Rule kManualFract{{"manual-fract", Severity::hint}, check_manual_fract};

}  // namespace clptx::lang::opencl
