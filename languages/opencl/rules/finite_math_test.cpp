#include <array>
#include <cmath>

#include "languages/opencl/rules/rule.h"
#include "model/numbers/values.h"

namespace clptx::lang::opencl {
namespace {

constexpr std::array<std::string_view, 5> kNonFiniteTests{"isnan", "isinf", "isfinite", "isordered", "isunordered"};

/// The comparison that a node makes, as an operator.
std::string_view comparison_of(Syntax node) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kBuiltins{{{"isequal", "=="},
                                                                                           {"isnotequal", "!="},
                                                                                           {"isless", "<"},
                                                                                           {"islessequal", "<="},
                                                                                           {"isgreater", ">"},
                                                                                           {"isgreaterequal", ">="}}};
  if (node.is_comparison()) return node.text();
  const auto* found = std::ranges::find_if(kBuiltins, [&](const auto& entry) { return node.is_call(entry.first); });
  return found != kBuiltins.end() ? found->second : "";
}

/// Also reads NAN, which is as_float of an integer.
std::optional<Exact> limit_value(RuleContext& context, Syntax node) {
  const Syntax origin = context.values().origin(node);
  const auto type = origin.value_type();
  if (origin->is_constant) return origin->value;
  if (type && origin.is(Node::Kind::as_type) && origin.child(0)->is_constant && origin.child(0)->value >= 0)
    return numbers::value_of_bits(static_cast<std::uint64_t>(origin.child(0)->value), type->element);
  return context.values().constant(node);
}

/// Whether a comparison with a constant has one outcome for all finite values, and so is there to find the others.
bool finds_only_non_finite(RuleContext& context, Syntax node, std::string_view comparison, std::size_t side) {
  const auto limit = limit_value(context, node.child(1 - side));
  const auto type = context.values().origin(node.child(side)).value_type();
  if (!limit || !type || !type->element.is_floating() || context.values().constant(node.child(side))) return false;
  if (!std::isfinite(*limit)) return true;
  const Exact largest = numbers::largest_value(type->element);
  const auto outcome = [&](Exact value) {
    return side == 0 ? compare_values(value, comparison, *limit) : compare_values(*limit, comparison, value);
  };
  return std::fabs(*limit) == largest && outcome(largest) == outcome(-largest);
}

bool tests_non_finite(RuleContext& context, Syntax node) {
  if (!node.child(0).is_floating()) return false;
  const std::string_view name = node.text();
  if (node->is_builtin && contains(kNonFiniteTests, name.substr(name.starts_with("__builtin_") ? 10 : 0))) return true;
  const std::string_view comparison = comparison_of(node);
  if (comparison.empty()) return false;
  if ((comparison == "==" || comparison == "!=") && !context.values().constant(node.child(0)) &&
      context.flow().same_value(node.child(0), node.child(1))) {
    return true;
  }
  return finds_only_non_finite(context, node, comparison, 0) || finds_only_non_finite(context, node, comparison, 1);
}

void check_finite_math_test(RuleContext& context) {
  const std::string_view flag =
      context.first_flag({"-cl-fast-relaxed-math", "-cl-finite-math-only", "-ffast-math", "-ffinite-math-only"});
  if (flag.empty()) return;
  // Clang warns of each INFINITY and NAN, in a test or not.
  std::vector<const Diagnostic*> uses = context.open_diagnostics();
  std::erase_if(uses, [](const Diagnostic* each) { return each->is_error || each->option != "nan-infinity-disabled"; });
  for (const Node::Kind kind : {Node::Kind::call, Node::Kind::binary}) {
    for (const Syntax& node : context.nodes(kind)) {
      if (!tests_non_finite(context, node)) continue;
      const Finding& finding = context.report(
          node, fmt::format("{} lets the compiler assume that no value is NaN or infinite, so it may remove this test",
                            flag));
      for (const Diagnostic* use : uses) {
        if (finding.span.covers(use->span)) context.dismiss(*use);
      }
    }
  }
}

}  // namespace

const Rule kFiniteMathTest{{"finite-math-test", Severity::warning}, check_finite_math_test};

}  // namespace clptx::lang::opencl
