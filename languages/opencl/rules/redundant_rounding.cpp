#include <set>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// Why a conversion has nothing to round, and the expression that is the cause.
struct Exactness {
  std::string reason;
  Syntax cause;
};

std::string explain_exact(Syntax origin, const numbers::ScalarType& from, const numbers::ScalarType& to) {
  if (origin.is(Node::Kind::binary, "/") && !from.is_floating())
    return "the integer division has already dropped the fraction";
  if (from.is_floating() && from == to) {
    return fmt::format("the value is already a {}{}", to.name,
                       origin.is(Node::Kind::binary) ? ", and a suffix does not reach the arithmetic inside" : "");
  }
  if (!from.is_floating() && !to.is_floating()) return "an integer has no fraction to round";
  return fmt::format("{} holds every {} exactly", to.name, from.name);
}

std::optional<Exactness> find_exactness(RuleContext& context, const Conversion& conversion) {
  const numbers::ScalarType& to = conversion.to.element;
  const Syntax origin = context.values().origin(conversion.operand);
  auto from = origin.value_type();
  // vload_half gives a float that was a half.
  if (origin->is_builtin && origin.is_floating() && origin.child(1).type().ends_with('*') &&
      numbers::base_type(origin.child(1).type()) == "half") {
    from = numbers::parse_value_type("half");
  }
  // A constant may be another one in another build.
  if (from && !numbers::conversion_rounds(from->element, to) && (!origin->is_constant || !conversion.rounds()))
    return Exactness{.reason = explain_exact(origin, from->element, to), .cause = origin};
  // A large integer is rounded on its way to float, but stays whole.
  if (const auto inner = context.builtins().conversion(origin);
      inner && !to.is_floating() && !inner->from.element.is_floating()) {
    const Syntax integer = context.values().origin(inner->operand);
    return Exactness{.reason = explain_exact(integer, inner->from.element, to), .cause = integer};
  }
  // _rtz only spells out the default.
  if (!to.is_floating() && conversion.mode != numbers::Rounding::toward_zero && origin->is_builtin &&
      context.values().range(origin).is_integral && !context.values().constant(origin)) {
    return Exactness{.reason = fmt::format("the result of '{}' is already a whole number", origin.text()),
                     .cause = origin};
  }
  return std::nullopt;
}

void check_redundant_rounding(RuleContext& context) {
  // A macro that serves several types needs its suffix if any use does. One that pastes the name is known by its own.
  const auto macro_of = [&](Syntax call) {
    return std::pair(call->spelled, call->spelled.valid() ? "" : context.program().sources.text(call->token));
  };
  std::set<std::pair<Span, std::string_view>> needed;
  std::vector<std::pair<const Conversion*, Exactness>> exact;
  for (const Conversion& conversion : context.conversions()) {
    if (conversion.rounding_suffix.empty()) continue;
    if (auto exactness = find_exactness(context, conversion)) {
      exact.emplace_back(&conversion, std::move(*exactness));
    } else {
      needed.insert(macro_of(conversion.node));
    }
  }
  for (const auto& [conversion, exactness] : exact) {
    const Syntax call = conversion->node;
    if (needed.contains(macro_of(call))) continue;
    Finding& finding =
        context.report(call, fmt::format("'{}' has no effect here: {}", conversion->rounding_suffix, exactness.reason));
    RuleContext::point_at(finding, exactness.cause,
                          fmt::format("the value comes from this {}", exactness.cause.type()));
    const std::string varies =
        conversion->rounds() ? context.builds().of_values(call) : context.builds().of_types(call);
    if (!varies.empty()) {
      finding.severity = Severity::hint;
      finding.message += fmt::format("; in another build it may, as that depends on {}", varies);
      continue;
    }
    context.offer_rename(finding, call->spelled, call.text(), conversion->name_without_rounding(), !call->in_macro);
  }
}

}  // namespace

const Rule kRedundantRounding{{.name = "redundant-rounding", .severity = Severity::warning, .claims_needless = true},
                              check_redundant_rounding};

}  // namespace clptx::lang::opencl
