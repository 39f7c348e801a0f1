#include "languages/opencl/rules/literal_doubles.h"

namespace clptx::lang::opencl {
namespace {

/// A constant costs nothing to narrow, and a double that only a literal made is double-promotion's.
bool is_narrowed_double(RuleContext& context, Syntax argument) {
  const Syntax written = argument.written();
  return written.has_elements("double") && !context.values().constant(written) && !literal_doubles(written);
}

void check_fast_math_double(RuleContext& context) {
  for (const Syntax& call : context.nodes(Node::Kind::call)) {
    if (!BuiltinCalls::is_fast_math(call)) continue;
    const std::vector<Syntax> arguments = call.children();
    const auto narrowed =
        std::ranges::find_if(arguments, [&](Syntax each) { return is_narrowed_double(context, each); });
    if (narrowed == arguments.end()) continue;
    const Syntax value = narrowed->written();
    Finding& finding = context.report(call, fmt::format("'{}' exists only for float, so this double is rounded to "
                                                        "float, and the result is no better than a float's",
                                                        call.text()));
    RuleContext::point_at(finding, value.variable(), "declared as double here");
    const std::string precise = call.text().substr(call.text().find('_') + 1);
    const auto is_double = [](Syntax each) { return each.written().type() == "double"; };
    if (context.database().has(precise) && std::ranges::all_of(arguments, is_double))
      context.offer_rename(finding, call->spelled, call.text(), precise, false);
    if (std::ranges::count_if(arguments, [&](Syntax each) { return is_narrowed_double(context, each); }) > 1) continue;
    context.offer_rewrite(finding, "Cast to float, to show that the loss is meant", value,
                          value.binds_loosely() ? "(float)({0})" : "(float){0}", value);
  }
}

}  // namespace

const Rule kFastMathDouble{{"fast-math-double", Severity::warning}, check_fast_math_double};

}  // namespace clptx::lang::opencl
