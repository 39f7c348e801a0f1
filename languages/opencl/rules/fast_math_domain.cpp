#include "languages/opencl/rules/rule.h"
#include "model/numbers/patterns.h"
#include "model/numbers/values.h"

namespace clptx::lang::opencl {
namespace {

void check_argument_domain(RuleContext& context, Syntax call, Syntax argument, const std::string& domain) {
  const auto type = argument.value_type();
  const auto outside = context.values().constant_outside(argument, domain);
  if (!type || !outside) return;
  Finding& finding = context.report(call, fmt::format("{} is outside the domain of '{}', which for this argument is {}",
                                                      numbers::format_value(outside->value, type->element), call.text(),
                                                      replace_all(domain, "|", " or ")));
  RuleContext::point_at(finding, context.values().origin(outside->node), "the constant is here");

  // The full function has a value for more arguments: sin for all, and pow for a negative base.
  std::string full = call.text().substr(call.text().find('_') + 1);
  if (full == "powr") full = "pow";
  const Symbol* symbol = context.symbol(full);
  const auto allows_it = [&](const db::Fact& fact) {
    return fact.kind == db::Fact::Kind::domain && numbers::parse_argument_patterns(fact.get("arguments"))
                                                      .front()
                                                      .contains(static_cast<double>(outside->value));
  };
  if (symbol != nullptr && std::ranges::any_of(symbol->facts, allows_it) &&
      std::ranges::equal(call.argument_types(), call.parameter_types())) {
    context.offer_rename(finding, call->spelled, call.text(), full, false);
  }
}

void check_fast_math_domain(RuleContext& context) {
  for (const Syntax& call : context.nodes(Node::Kind::call)) {
    const Symbol* symbol = BuiltinCalls::is_fast_math(call) ? context.builtins().callee(call) : nullptr;
    if (symbol == nullptr) continue;
    const auto fact = std::ranges::find(symbol->facts, db::Fact::Kind::domain, &db::Fact::kind);
    if (fact == symbol->facts.end()) continue;
    const Strings domains = split(fact->get("arguments"), ";");
    for (std::size_t i = 0; i < domains.size(); ++i) check_argument_domain(context, call, call.child(i), domains[i]);
  }
}

}  // namespace

const Rule kFastMathDomain{{"fast-math-domain", Severity::warning}, check_fast_math_domain};

}  // namespace clptx::lang::opencl
