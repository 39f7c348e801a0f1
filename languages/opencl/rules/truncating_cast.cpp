#include <cmath>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// Whether the builtin may be some ulp off, even where the true result is a whole number.
bool has_error_bound(RuleContext& context, Syntax call) {
  const Symbol* symbol = call.is_floating() ? context.builtins().callee(call) : nullptr;
  const auto is_bound = [&](const db::Fact& fact) {
    const auto is_its_type = [&](const std::string& type) { return call.has_elements(type); };
    return !fact.get("ulp").empty() && fact.get("mode").empty() &&
           (fact.types.empty() || std::ranges::any_of(fact.types, is_its_type));
  };
  return BuiltinCalls::is_fast_math(call) || (symbol != nullptr && std::ranges::any_of(symbol->facts, is_bound));
}

/// Finds the inexact operation that `value` is, or is a multiple of. A sum is left alone: it may be a nudge.
Syntax find_inexact(RuleContext& context, Syntax value, int& budget) {
  if (--budget < 0) return {};
  value = context.values().origin(value);
  if (!value.is_floating()) return {};
  if (value->is_builtin) return has_error_bound(context, value) ? value : Syntax();
  if (!value.is_swizzle() && !value.is(Node::Kind::unary, "-") && !value.is(Node::Kind::binary, "*") &&
      !value.is(Node::Kind::binary, "/"))
    return {};
  for (const Syntax& operand : value.children()) {
    if (const Syntax inexact = find_inexact(context, operand, budget)) return inexact;
  }
  // Only the division of doubles is correctly rounded, and a power of two divides exactly.
  if (value.text() != "/" || value.has_elements("double") || context.values().constant(value)) return {};
  const auto divisor = context.values().constant(value.child(1));
  int exponent = 0;
  return divisor && std::fabs(std::frexp(*divisor, &exponent)) == 0.5 ? Syntax() : value;
}

void check_truncating_cast(RuleContext& context) {
  for (const Conversion& conversion : context.conversions()) {
    int budget = Syntax::kSearchLimit;
    const Syntax inexact = conversion.truncates() ? find_inexact(context, conversion.operand, budget) : Syntax();
    if (!inexact) continue;
    Finding& finding = context.report(
        conversion.node,
        fmt::format(
            "this drops the fraction, but {} may fall just short of a whole result, which then comes out one too small",
            inexact->is_builtin ? fmt::format("'{}'", inexact.text()) : "floating-point division"));
    RuleContext::point_at(finding, inexact, "the inexact result comes from here");
    const std::string name = conversion.name_without_rounding();
    context.offer_conversion(finding, fmt::format("Round to nearest with '{}_rte'", name), conversion, name + "_rte",
                             conversion.operand);
    context.offer_conversion(finding, fmt::format("Show that truncation is meant with '{}_rtz'", name), conversion,
                             name + "_rtz", conversion.operand);
  }
}

}  // namespace

const Rule kTruncatingCast{{"truncating-cast", Severity::hint}, check_truncating_cast};

}  // namespace clptx::lang::opencl
