#include <ranges>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// Finds the vector test that makes every element of `value` -1 or 0.
Syntax find_vector_test(RuleContext& context, Syntax value, int& budget) {
  if (--budget < 0) return {};
  value = context.flow().source(value);
  if (const Syntax returned = context.flow().result(value)) return find_vector_test(context, returned, budget);
  if (value.width() > 1 && context.builtins().is_test(value)) return value;
  const auto operand = [&](std::size_t position) { return find_vector_test(context, value.child(position), budget); };
  if (value.is(Node::Kind::binary) && (value.text() == "&" || value.text() == "|" || value.text() == "^"))
    return operand(1) ? operand(0) : Syntax();
  if (const auto conversion = context.builtins().conversion(value)) {
    const bool keeps_sign = conversion->to.element.is_signed() && conversion->from.element.is_signed();
    const bool wraps =
        !conversion->saturates && !value.is_floating() && conversion->to.element.bits <= conversion->from.element.bits;
    return keeps_sign || wraps ? operand(0) : Syntax();
  }
  const bool keeps_bits = value.is(Node::Kind::as_type) && !value.is_floating() && !value.child(0).is_floating() &&
                          value.width() == value.child(0).width();
  return keeps_bits || value.is_swizzle() || value.is(Node::Kind::unary, "~") ? operand(0) : Syntax();
}

Syntax vector_test_of(RuleContext& context, Syntax value) {
  int budget = Syntax::kSearchLimit;
  return find_vector_test(context, value, budget);
}

Finding& report_truth(RuleContext& context, Syntax node, Syntax test, std::string_view consequence) {
  Finding& finding = context.report(node, fmt::format("a vector test gives -1 for true, not 1, so {}", consequence));
  RuleContext::point_at(finding, test, "this test gives -1 or 0 in each element");
  return finding;
}

void offer_negation(RuleContext& context, Finding& finding, Syntax truth) {
  truth = truth.written();
  const bool binds_loosely = truth.is(Node::Kind::binary);
  context.offer_rewrite(finding, "Negate the test, to get 1 for true", truth, binds_loosely ? "-({0})" : "(-{0})",
                        truth);
}

void check_truth_comparison(RuleContext& context, Syntax comparison, Syntax truth, Syntax test) {
  const auto bound = context.values().constant(truth.sibling());
  const auto type = truth.value_type();
  if (!bound || !type) return;
  const auto outcome = [&](Exact value) {
    return comparison.child(0) == truth ? compare_values(value, comparison.text(), *bound)
                                        : compare_values(*bound, comparison.text(), value);
  };
  const Exact all_bits = type->element.is_signed() ? -1 : numbers::largest_value(type->element);
  if (outcome(all_bits) != outcome(0) || outcome(1) == outcome(0)) return;
  Finding& finding = report_truth(context, comparison, test,
                                  fmt::format("this comparison is {} true", outcome(0) ? "always" : "never"));
  // An int does not mix with a vector of narrower elements.
  const std::string zero = type->element.bits < 32 ? fmt::format("({})0", type->element.name) : "0";
  const std::string repair = (outcome(1) ? "!= " : "== ") + zero;
  truth = truth.written();
  // `!=` binds more loosely than the `>` that it replaces.
  const std::string pattern = (truth.is(Node::Kind::binary) ? "({0}) " : "{0} ") + repair;
  const bool is_exposed = comparison.parent().is_comparison() && !comparison->is_parenthesised;
  context.offer_rewrite(finding, fmt::format("Change to '{}'", repair), comparison,
                        is_exposed ? "(" + pattern + ")" : pattern, truth);
}

/// `1 + 2 * test` is 1 or -1.
bool gives_either_sign(RuleContext& context, Syntax value) {
  const Syntax product = value.parent();
  if (!product.is(Node::Kind::binary, "*") || !product.parent().is(Node::Kind::binary, "+")) return false;
  const auto factor = context.values().constant(value.sibling());
  const auto term = context.values().constant(product.sibling());
  return factor && term && *factor == 2 * *term;
}

/// Whether what is done with `value` shows that its author knows of the sign: `-value`, `abs(value)`, `sum -= value`.
bool is_sign_expected(RuleContext& context, Syntax value, bool follow_variable = true) {
  const Syntax top = value.nearest([&](Syntax inner) {
    const Syntax outer = inner.parent();
    const bool keeps_sign = outer.is(Node::Kind::binary, "+") || outer.is(Node::Kind::binary, "*") ||
                            outer.is_swizzle() || context.builtins().conversion(outer);
    return !keeps_sign || (outer.text() == "*" && context.values().range(inner.sibling()).high < 0);
  });
  const Syntax user = top.parent();
  // A mask of `shuffle` that is computed from a test steps back to the element before.
  const Syntax mask = user.is(Node::Kind::as_type) ? user : top;
  if ((mask.parent().is_call("shuffle") && mask.parent().child(1) == mask) ||
      (mask.parent().is_call("shuffle2") && mask.parent().child(2) == mask) || gives_either_sign(context, value))
    return true;
  if (user.is(Node::Kind::binary, "*") || user.is(Node::Kind::unary, "-") || user.is_call("abs") ||
      user.is_call("fabs"))
    return true;
  if (user.is(Node::Kind::binary, "-") || user.is(Node::Kind::binary, "-=")) return user.child(1) == top;
  if (user.is_comparison()) {
    const auto bound = context.values().constant(top.sibling());
    return bound && (*bound < 0 || (*bound == 0 && follow_variable && user.text() != ">"));
  }
  Syntax variable = user.is(Node::Kind::variable) ? user : Syntax();
  if (user.is_assignment() && user.child(1) == top) variable = user.child(0).variable();
  if (!variable || !follow_variable) return false;
  return std::ranges::any_of(
      context.flow().uses(variable) | std::views::reverse | std::views::take(Syntax::kSearchLimit),
      [&](Syntax use) { return use.index() > value.index() && is_sign_expected(context, use, false); });
}

/// Whether nothing is asked of a product but whether it is zero, as in `inside.x && inside.y`.
bool is_only_tested(RuleContext& context, Syntax value, bool follow_variable = true) {
  const Syntax top = value.nearest([&](Syntax inner) {
    const Syntax outer = inner.parent();
    const bool picks_element = outer.is_swizzle() || (outer.is(Node::Kind::subscript) && inner.width() > 1);
    return !outer.is(Node::Kind::binary, "*") && !picks_element && !context.builtins().conversion(outer) &&
           !outer.is(Node::Kind::implicit_cast);
  });
  const Syntax user = top.parent();
  if (top->role == Node::Role::condition) return !user.is(Node::Kind::switch_statement);
  // A vector as the condition of `?:` is asked for its sign.
  if (user.is(Node::Kind::conditional)) return user.child(0) == top && top.width() == 1;
  if (user.is(Node::Kind::binary, "==") || user.is(Node::Kind::binary, "!="))
    return context.values().constant(top.sibling()) == 0;
  if (user.is(Node::Kind::binary, "&&") || user.is(Node::Kind::binary, "||") || user.is(Node::Kind::unary, "!"))
    return true;
  const auto is_store = [](Syntax node) {
    return node.is(Node::Kind::binary, "=") || node.is(Node::Kind::binary, "*=");
  };
  Syntax variable = user.is(Node::Kind::variable) ? user : Syntax();
  if (is_store(user)) variable = user.child(0).variable();
  if (!variable.parent() || !follow_variable) return variable && variable == value.variable();
  const auto reads = [&](Syntax use) { return !is_store(use.parent()) || use.parent().child(0) != use; };
  const std::vector<Syntax>& uses = context.flow().uses(variable);
  return uses.size() <= Syntax::kSearchLimit && std::ranges::any_of(uses, reads) &&
         std::ranges::all_of(uses, [&](Syntax use) { return !reads(use) || is_only_tested(context, use, false); });
}

/// Adding a test to a truncated number is the usual way to round it down.
bool is_truncated(RuleContext& context, Syntax value) {
  value = context.values().origin(value);
  const auto conversion = context.builtins().conversion(value);
  return value.is_call("trunc") || (conversion && conversion->rounds() && !value.is_floating()) ||
         (value.is(Node::Kind::binary, "/") && !value.is_floating());
}

void check_truth_sum(RuleContext& context, Syntax sum, Syntax truth, Syntax test) {
  if (is_truncated(context, truth.sibling()) || is_sign_expected(context, truth)) return;
  // A sum of several tests is one mistake.
  const Syntax outer = sum.parent();
  const bool is_inner = outer.is(Node::Kind::binary, "+") && vector_test_of(context, sum.sibling());
  if (is_inner) return;
  Finding& finding = report_truth(context, sum, test, "adding it counts down");
  if (sum.child(1) == truth && !sum.child(0).is(Node::Kind::binary, "+") && !vector_test_of(context, sum.child(0)) &&
      !truth.is(Node::Kind::binary, "+")) {
    context.offer_rename(finding, sum->spelled, sum.text(), sum.text() == "+" ? "-" : "-=", false);
  }
}

/// `(x > 0) - (x < 0)` is the sign of a scalar, and the opposite for a vector.
bool is_reversed_sign(RuleContext& context, Syntax left, Syntax right) {
  return left.is(Node::Kind::binary, ">") && right.is(Node::Kind::binary, "<") &&
         context.flow().same_value(left.child(0), right.child(0)) && context.values().constant(left.child(1)) == 0 &&
         context.values().constant(right.child(1)) == 0;
}

void check_truth_use(RuleContext& context, Syntax user, Syntax truth, Syntax test) {
  const std::string& operation = user.text();
  if (user.is_comparison()) {
    check_truth_comparison(context, user, truth, test);
  } else if (operation == "+" || operation == "+=") {
    check_truth_sum(context, user, truth, test);
  } else if (operation == "-") {
    if (is_reversed_sign(context, vector_test_of(context, user.child(0)), test) && !is_sign_expected(context, user))
      report_truth(context, user, test, "this is the opposite of the sign");
  } else if (const Syntax factor = truth.sibling();
             !vector_test_of(context, factor) && !context.values().origin(factor).is(Node::Kind::unary, "-") &&
             !is_sign_expected(context, truth) && !is_only_tested(context, truth)) {
    offer_negation(context, report_truth(context, user, test, "multiplying by it changes the sign"), truth);
  }
}

/// `mix` and `dot` multiply by their argument.
void check_truth_argument(RuleContext& context, Syntax call) {
  const bool is_mix = call.is_call("mix");
  if (!is_mix && !call.is_call("dot")) return;
  const std::vector<Syntax> factors = is_mix ? std::vector{call.child(2)} : call.children();
  const auto is_truth = [&](Syntax factor) { return static_cast<bool>(vector_test_of(context, factor)); };
  if (std::ranges::count_if(factors, is_truth) != 1 || (!is_mix && is_sign_expected(context, call))) return;
  const Syntax truth = *std::ranges::find_if(factors, is_truth);
  if (!is_mix && context.values().range(truth.sibling()).high < 0) return;
  offer_negation(context,
                 report_truth(context, call, vector_test_of(context, truth),
                              fmt::format("'{}' gives it a weight of -1", call.text())),
                 truth);
}

void check_vector_truth(RuleContext& context) {
  const auto is_vector_test = [&](Syntax node) { return context.builtins().is_test(node) && node.width() > 1; };
  const auto has_one = [&](Node::Kind kind) { return std::ranges::any_of(context.nodes(kind), is_vector_test); };
  if (!has_one(Node::Kind::binary) && !has_one(Node::Kind::unary) && !has_one(Node::Kind::call)) return;
  for (const Syntax& call : context.nodes(Node::Kind::call)) check_truth_argument(context, call);
  for (const Syntax& user : context.nodes(Node::Kind::binary)) {
    const std::string& operation = user.text();
    if (!user.is_comparison() && operation != "-" && !operation.starts_with('+') && !operation.starts_with('*'))
      continue;
    for (const Syntax& operand : {user.child(1), user.is_assignment() ? Syntax() : user.child(0)}) {
      const Syntax test = vector_test_of(context, operand);
      if (!test) continue;
      check_truth_use(context, user, operand, test);
      break;
    }
  }
}

}  // namespace

const Rule kVectorTruth{{"vector-truth", Severity::warning}, check_vector_truth};

}  // namespace clptx::lang::opencl
