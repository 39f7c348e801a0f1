#include "languages/opencl/rules/literal_doubles.h"

#include <cmath>
#include <limits>
#include <ranges>

namespace clptx::lang::opencl {
namespace {

std::optional<Edit> as_float_literal(RuleContext& context, Syntax literal) {
  const Sources& sources = context.program().sources;
  const double size = std::fabs(literal->value);
  if (size > std::numeric_limits<float>::max() || (size != 0 && size < std::numeric_limits<float>::min()))
    return std::nullopt;
  if (const std::string text(sources.text(literal->spelled)); !text.empty()) {
    // The text of a pasted literal is not all of it.
    return is_digit(text.back()) || text.back() == '.'
               ? std::optional(Edit{.span = literal->spelled, .text = text + "f"})
               : std::nullopt;
  }
  const std::string name = std::string(sources.text(literal->token)) + "_F";
  return context.database().has(name) ? std::optional(Edit{.span = literal->token, .text = name}) : std::nullopt;
}

}  // namespace

bool is_arithmetic(Syntax node) {
  if (node.is(Node::Kind::binary)) return !node.is_assignment() && node.text() != ",";
  if (node.is(Node::Kind::unary)) return node.text() == "-" || node.text() == "+";
  return node.is(Node::Kind::conditional) ||
         (node->is_builtin && node.child(0).is_floating() && !node.text().starts_with("convert_"));
}

std::optional<LiteralDoubles> literal_doubles(Syntax expression) {
  if (!expression.has_elements("double")) return std::nullopt;
  LiteralDoubles found;
  for (std::vector<Syntax> pending{expression}; !pending.empty();) {
    const Syntax node = pending.back();
    pending.pop_back();
    if (node.is(Node::Kind::literal)) {
      found.literals.push_back(node);
    } else if (node.is(Node::Kind::implicit_cast) && !node.child(0).has_elements("double")) {
      found.promotions.push_back(node);
    } else if (is_arithmetic(node)) {
      const std::vector<Syntax> operands = node.children();
      for (const Syntax& operand : std::views::reverse(operands)) {
        if (operand.has_elements("double")) pending.push_back(operand);
      }
    } else {
      return std::nullopt;
    }
  }
  return found.literals.empty() ? std::nullopt : std::optional(found);
}

void offer_float_literals(RuleContext& context, Finding& finding, const std::vector<Syntax>& literals) {
  std::vector<Edit> edits;
  for (const Syntax& literal : literals) {
    const auto edit = as_float_literal(context, literal);
    if (!edit || edit->span.file != finding.span.file) return;
    edits.push_back(*edit);
  }
  if (edits.empty()) return;
  std::ranges::sort(edits, {}, &Edit::span);
  edits.erase(std::ranges::unique(edits).begin(), edits.end());
  const std::string title =
      edits.size() == 1 ? fmt::format("Change to '{}'", edits.front().text) : "Write the literals as floats";
  finding.fixes.push_back({.title = title, .safe = false, .edits = std::move(edits)});
}

}  // namespace clptx::lang::opencl
