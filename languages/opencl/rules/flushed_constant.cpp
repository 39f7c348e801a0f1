#include <cmath>

#include "languages/opencl/rules/rule.h"
#include "model/numbers/values.h"

namespace clptx::lang::opencl {
namespace {

/// Whether the compiler folds the node into a larger constant, or only its bits are used.
bool is_never_a_number(Syntax node) { return node.parent()->is_constant || node.parent().is(Node::Kind::as_type); }

void check_flushed_constant(RuleContext& context) {
  const std::string_view flag =
      context.first_flag({"-cl-denorms-are-zero", "-cl-unsafe-math-optimizations", "-cl-fast-relaxed-math"});
  if (flag.empty()) return;
  const Unit& unit = context.program().unit;
  for (std::uint32_t i = 0; i < unit.nodes.size(); ++i) {
    const Syntax node(unit, i);
    // A named constant is reported where it is defined.
    if (!node->is_constant || node->value == 0 || node.variable() || is_never_a_number(node)) continue;
    const auto type = node.value_type();
    if (!type || !type->element.is_floating() || type->element.name == "half") continue;
    const Exact smallest = numbers::smallest_normal(type->element);
    if (!(std::fabs(node->value) < smallest)) continue;
    const std::string limit = type->element.name == "float" ? "FLT_MIN" : "DBL_MIN";
    Finding& finding = context.report(
        node,
        fmt::format("{} is a subnormal {}, which {} lets the device flush to zero; the smallest normal one is {}, {}",
                    numbers::format_value(node->value, type->element), type->element.name, flag, limit,
                    numbers::format_value(smallest, type->element)));
    const std::string text = (node->value < 0 ? "-" : "") + limit;
    context.offer_rewrite(finding, fmt::format("Change to '{}'", text), node, text);
  }
}

}  // namespace

const Rule kFlushedConstant{{"flushed-constant", Severity::warning}, check_flushed_constant};

}  // namespace clptx::lang::opencl
