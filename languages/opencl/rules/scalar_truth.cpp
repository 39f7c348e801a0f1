#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// Whether `value` is 1 for true and 0 for false.
bool is_one_or_zero(RuleContext& context, Syntax value) {
  const ValueRange range = context.values().range(value);
  return range.low >= 0 && range.high == 1;
}

Finding& report_top_bit(RuleContext& context, Syntax user, Syntax condition, const std::string& what,
                        std::string_view consequence) {
  Finding& finding = context.report(user, fmt::format("{} tests the top bit, but this {} is 1 or 0, so {}", what,
                                                      condition.width() == 1 ? "scalar" : "condition", consequence));
  RuleContext::point_at(finding, context.values().origin(condition),
                        "this gives 1 or 0, where a vector test gives -1 or 0");
  return finding;
}

void check_selection(RuleContext& context, Syntax user, Syntax condition, const std::string& what) {
  if (condition.width() == 1 || !is_one_or_zero(context, condition)) return;
  Finding& finding = report_top_bit(context, user, condition, what, "it always counts as false");
  context.offer_rewrite(finding, "Negate the condition, to get -1 for true", condition,
                        condition.binds_loosely() ? "-({0})" : "-{0}", condition);
}

void check_scalar_truth(RuleContext& context) {
  for (const Syntax& call : context.nodes(Node::Kind::call)) {
    if (call.is_call("select")) check_selection(context, call, call.child(2), "'select' on vectors");
    const Syntax condition = call.child(0);
    if (!(call.is_call("any") || call.is_call("all")) || !is_one_or_zero(context, condition)) continue;
    Finding& finding =
        report_top_bit(context, call, condition, fmt::format("'{}'", call.text()), "the result is always 0");
    const Syntax test = condition.written();
    if (condition.width() > 1) {
      context.offer_rewrite(finding, "Compare with 0", test, "({0}) != 0", test);
      continue;
    }
    const bool is_operand = call.parent().is(Node::Kind::binary) || call.parent().is(Node::Kind::unary) ||
                            call.parent().is(Node::Kind::cast) || call.parent().is(Node::Kind::implicit_cast);
    context.offer_rewrite(
        finding, fmt::format("Remove '{}'", call.text()), call,
        test.binds_loosely() && (is_operand || call.parent().is(Node::Kind::conditional)) ? "({0})" : "{0}", test);
  }
  for (const Syntax& choice : context.nodes(Node::Kind::conditional))
    check_selection(context, choice, choice.child(0), "'?:' on vectors");
}

}  // namespace

const Rule kScalarTruth{{"scalar-truth", Severity::warning}, check_scalar_truth};

}  // namespace clptx::lang::opencl
