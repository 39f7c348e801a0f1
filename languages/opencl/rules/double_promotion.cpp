#include "languages/opencl/rules/literal_doubles.h"

namespace clptx::lang::opencl {
namespace {

/// Whether what becomes of a double shows that one was wanted.
bool is_double_wanted(RuleContext& context, Syntax value) {
  const Syntax user = value.parent();
  // vstore_half and printf take either type.
  if (user->is_builtin)
    return user.has_elements("double") || (user.text().starts_with("convert_") && user.is_floating());
  if (user.is(Node::Kind::cast)) return user.is_floating();
  if (user.is_assignment()) return user.has_elements("double");
  if (user.is_comparison()) return !literal_doubles(value.sibling()) && !value.sibling().is(Node::Kind::implicit_cast);
  return !context.builtins().conversion(user) && !user.is(Node::Kind::implicit_cast) &&
         !user.is(Node::Kind::if_statement);
}

bool is_promoted_float(Syntax promotion) { return promotion.child(0).is_floating() && !promotion->is_constant; }

/// The float that is computed on as a double, or none. Choosing it, or comparing it with a number that a float holds
/// exactly, gives what float arithmetic would.
Syntax find_promoted(Syntax root, const LiteralDoubles& doubles) {
  const Syntax user = root.parent();
  if (user.is_assignment() && user.text() != "=" && user.is_floating()) return user.child(0);
  if (user.is_comparison() && is_promoted_float(root.sibling()) && root.sibling().is(Node::Kind::implicit_cast) &&
      (!root->is_constant || static_cast<float>(root->value) != root->value)) {
    return root.sibling().child(0);
  }
  const auto computed = std::ranges::find_if(doubles.promotions, [&](Syntax promotion) {
    return is_promoted_float(promotion) && promotion.nearest([&](Syntax outer) {
      return root.covers(outer) && (outer.is(Node::Kind::binary) || outer.is(Node::Kind::call));
    });
  });
  return computed != doubles.promotions.end() ? computed->child(0) : Syntax();
}

void check_promotion_at(RuleContext& context, Syntax root) {
  const auto doubles = literal_doubles(root);
  if (!doubles || is_double_wanted(context, root)) return;
  const Syntax promoted = find_promoted(root, *doubles);
  if (!promoted) return;
  const Syntax literal = doubles->literals.front();
  const std::string_view name =
      context.program().sources.text(literal->spelled.valid() ? literal->spelled : literal->token);
  const bool is_equality = root->is_constant && (root.parent().text() == "==" || root.parent().text() == "!=");
  Finding& finding = context.report(
      literal,
      is_equality
          ? fmt::format("'{}' makes this a comparison of doubles, and no {} equals that double", name, promoted.type())
          : fmt::format("'{}' is a double, so this {} {} is done in double, which is slow on most GPUs", name,
                        promoted.type(),
                        root->is_constant && root.parent().is_comparison() ? "comparison" : "arithmetic"));
  offer_float_literals(context, finding, doubles->literals);
}

void check_double_promotion(RuleContext& context) {
  const Unit& unit = context.program().unit;
  const std::uint32_t type = std::ranges::find(unit.strings, "double") - unit.strings.begin();
  for (std::uint32_t i = 0; type < unit.strings.size() && i < unit.nodes.size(); ++i) {
    if (unit.nodes[i].type != type) continue;
    const Syntax node(unit, i);
    if (node.parent()->type != type || !is_arithmetic(node.parent())) check_promotion_at(context, node);
  }
}

}  // namespace

const Rule kDoublePromotion{{"double-promotion", Severity::warning}, check_double_promotion};

}  // namespace clptx::lang::opencl
