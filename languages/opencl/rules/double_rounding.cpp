#include "languages/opencl/rules/literal_doubles.h"

namespace clptx::lang::opencl {
namespace {

/// Finds where `value`, or one of its elements, was rounded from double to float.
std::optional<Conversion> find_first_rounding(RuleContext& context, Syntax value, int& budget) {
  if (--budget < 0) return std::nullopt;
  value = context.values().origin(value);
  if (const Syntax returned = context.flow().result(value)) return find_first_rounding(context, returned, budget);
  if (auto conversion = context.builtins().conversion(value)) {
    const bool was_double = context.values().origin(conversion->operand).has_elements("double");
    return was_double && value.has_elements("float") ? conversion : std::nullopt;
  }
  if (!value.is_swizzle() && !value.is(Node::Kind::list) && !value.is(Node::Kind::unary, "-")) return std::nullopt;
  // A swizzle of a list may leave out the elements that were rounded.
  if (value.is_swizzle() && context.values().origin(value.child(0)).is(Node::Kind::list)) return std::nullopt;
  for (const Syntax& part : value.children()) {
    if (auto found = find_first_rounding(context, part, budget)) return found;
  }
  return std::nullopt;
}

bool can_differ(RuleContext& context, const Conversion& first, const Conversion& second) {
  if (const auto value = context.values().constant(first.operand)) {
    const auto to_half = [&](Exact x) { return numbers::round_to(x, second.to.element, second.mode); };
    return to_half(numbers::round_to(*value, first.to.element, first.mode)) != to_half(*value);
  }
  // Two steps in one direction end where one step does. A double that only a literal made is double-promotion's.
  return (first.mode != second.mode || first.mode == numbers::Rounding::nearest_even) &&
         !literal_doubles(first.operand);
}

void check_double_rounding(RuleContext& context) {
  for (const Conversion& second : context.conversions()) {
    if (second.to.element.name != "half" || !second.rounds()) continue;
    int budget = Syntax::kSearchLimit;
    const auto first = find_first_rounding(context, second.operand, budget);
    if (!first || !can_differ(context, *first, second)) continue;
    Finding& finding = context.report(
        second.node,
        "this rounds twice, from double to float and then to half, and can miss the right half by one place; convert "
        "the double directly");
    RuleContext::point_at(finding, first->node, "the double is rounded to float here");
    if (first->node != second.operand || first->from.width != first->to.width) continue;
    const Syntax wide = first->operand;
    const bool follows_cast = second.form == Conversion::Form::cast || second.form == Conversion::Form::implicit;
    context.offer_rewrite(finding, "Convert the double directly", first->node,
                          wide.binds_loosely() && follows_cast ? "({0})" : "{0}", wide);
  }
}

}  // namespace

const Rule kDoubleRounding{{"double-rounding", Severity::warning}, check_double_rounding};

}  // namespace clptx::lang::opencl
