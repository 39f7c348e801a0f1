#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

bool is_product(Syntax node) { return node.is(Node::Kind::binary, "*") && node.is_floating(); }

/// With a constant factor, the terms are weights that are not expected to cancel.
bool is_product_of_unknowns(RuleContext& context, Syntax node) {
  return is_product(node) && !context.values().constant(node.child(0)) && !context.values().constant(node.child(1));
}

/// What contraction does to `left - right`, if that is more than the last bit.
std::string_view contraction_effect(RuleContext& context, Syntax left, Syntax right) {
  if (!is_product(left) && !is_product(right)) return "";
  if (context.flow().same_value(left, right) && !context.values().constant(left))
    return "this is 0, or the product's rounding error if the compiler fuses it; write the one that you mean, with "
           "'fma' for the error";
  if (is_product_of_unknowns(context, left) && is_product_of_unknowns(context, right))
    return "the compiler may fuse one of these products and round the other, so equal products need not give 0, and "
           "the sign of a small difference varies by device";
  return "";
}

void offer_pragma(RuleContext& context, Finding& finding, Syntax function) {
  if (!function) return;
  const Span brace = function.children().back()->token;
  const Sources& sources = context.program().sources;
  if (brace.file != finding.span.file || sources.text(brace) != "{") return;
  const std::string_view rest = sources.text({.file = brace.file, .begin = brace.end, .end = kNone});
  const std::string_view line = rest.substr(0, rest.find('\n'));
  const std::string newline = line.ends_with('\r') ? "\r\n" : "\n";
  const std::string text = newline + "#pragma OPENCL FP_CONTRACT OFF" + (trim(line).empty() ? "" : newline);
  finding.fixes.push_back(
      {.title = "Turn contraction off in this function",
       .safe = false,
       .edits = {{.span = {.file = brace.file, .begin = brace.end, .end = brace.end}, .text = text}}});
}

void check_fp_contraction(RuleContext& context) {
  for (const Syntax& node : context.nodes(Node::Kind::binary)) {
    if (!node->may_contract || (node.text() != "-" && node.text() != "-=") || !node.is_floating()) continue;
    const std::string_view effect = contraction_effect(context, node.child(0), node.child(1));
    if (effect.empty()) continue;
    Finding& finding = context.report(node, std::string(effect));
    for (const Syntax& operand : node.children())
      RuleContext::point_at(finding, context.flow().source(operand), "the product is rounded here");
    offer_pragma(context, finding, node.function());
  }
}

}  // namespace

const Rule kFpContraction{{"fp-contraction", Severity::hint}, check_fp_contraction};

}  // namespace clptx::lang::opencl
