#include <cmath>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

bool is_shift(Syntax node) {
  return node.is(Node::Kind::binary) && (node.text().starts_with("<<") || node.text().starts_with(">>"));
}

/// `x << n | x >> (32 - n)` rotates correctly for every n, just because the counts wrap.
bool is_half_of_rotation(RuleContext& context, Syntax shift, Exact count, int bits) {
  const Syntax half = shift.nearest([](Syntax node) { return node.parent().is(Node::Kind::binary, "|"); });
  const Syntax other = half.sibling();
  for (std::uint32_t i = other.index(); other && i < other.end(); ++i) {
    const Syntax opposite(context.program().unit, i);
    if (!is_shift(opposite) || opposite.text() == shift.text()) continue;
    const auto other_count = context.values().constant(opposite.child(1));
    if (other_count && std::fmod(count + *other_count, bits) == 0 &&
        context.flow().same_value(shift.child(0), opposite.child(0)))
      return true;
  }
  return false;
}

void check_shift(RuleContext& context, Syntax shift) {
  const auto type = shift.value_type();
  if (!type) return;
  // A scalar is promoted to int first, in `c <<= 8` too.
  const int bits = type->width > 1 ? type->element.bits : std::max(type->element.bits, 32);
  const std::vector<Constant> counts = context.values().constant_elements(shift.child(1));
  const auto count = std::ranges::find_if(counts, [&](const Constant& each) { return each.value >= bits; });
  if (count == counts.end() || context.values().constant(shift.child(0)) == 0 ||
      is_half_of_rotation(context, shift, count->value, bits))
    return;
  Finding& finding = context.report(
      shift, fmt::format("this shifts by {:.0f}, not {:.0f}: OpenCL C takes the count modulo the {} bits of the value",
                         std::fmod(count->value, bits), count->value, bits));
  RuleContext::point_at(finding, context.values().origin(count->node), "the count is here");
  if (shift.text() != "<<" || type->width > 1 || count->value >= 64) return;
  const std::string wide = type->element.is_signed() ? "long" : "ulong";
  context.offer_cast(finding, fmt::format("Shift it as a {}", wide), shift.child(0).written(), wide);
}

void check_shift_overflow(RuleContext& context) {
  constexpr double kNarrowest = 8;
  for (const Syntax& node : context.nodes(Node::Kind::binary)) {
    if (!is_shift(node)) continue;
    // Ciphers have many thousands of shifts, nearly all by a small literal.
    const Syntax count = node.child(1);
    if (!count->is_constant || count->value >= (node.width() > 1 ? kNarrowest : 32)) check_shift(context, node);
  }
}

}  // namespace

const Rule kShiftOverflow{{"shift-overflow", Severity::warning}, check_shift_overflow};

}  // namespace clptx::lang::opencl
