// Clang ranks converting a scalar to another scalar above widening it to a vector. Clang 4, which some drivers still
// build on, ranks them the same. It then cannot choose between `clamp(float4, float, float)` and
// `clamp(float4, float4, float4)`, unless a scalar argument fits the first exactly.
#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// A promotion ranks above both.
bool needs_conversion(Syntax argument) {
  const auto from = argument.written().value_type();
  const auto to = argument.value_type();
  if (!from || !to || from->element.name == to->element.name) return false;
  const bool is_floating = from->element.is_floating();
  return to->element.name != (is_floating ? "double" : "int") || from->element.bits >= to->element.bits;
}

void check_mixed_call(RuleContext& context, Syntax call) {
  const Symbol* symbol = context.builtins().callee(call);
  std::vector<Syntax> scalars = call.children();
  const Strings widened(scalars.size(), call.type());
  std::erase_if(scalars, [](Syntax argument) { return argument.width() > 1; });
  if (symbol == nullptr || scalars.empty() || !std::ranges::all_of(scalars, needs_conversion)) return;
  const auto takes_vectors = [&](const db::Overload& overload) {
    return overload.signature.parameter_types() == widened;
  };
  const std::string element = scalars.front().type();
  if (!call.has_elements(element) || std::ranges::none_of(symbol->overloads, takes_vectors)) return;

  Finding& finding = context.report(
      call, fmt::format("some drivers find '{}({})' ambiguous, since no overload takes just these types; pass {}",
                        call.text(), join(call.argument_types(), ", "), element));
  const std::string title = fmt::format("Cast to {}", element);
  std::vector<Edit> edits;
  for (const Syntax& scalar : scalars) {
    context.offer_cast(finding, title, scalar.written(), element);
    if (finding.fixes.empty()) return;
    append(edits, std::exchange(finding.fixes, {}).front().edits);
  }
  finding.fixes.push_back({.title = title, .safe = false, .edits = std::move(edits)});
}

void check_ambiguous_overload(RuleContext& context) {
  for (const Syntax& call : context.nodes(Node::Kind::call)) {
    if (call->is_builtin && call.width() > 1) check_mixed_call(context, call);
  }
}

}  // namespace

const Rule kAmbiguousOverload{{"ambiguous-overload", Severity::hint}, check_ambiguous_overload};

}  // namespace clptx::lang::opencl
