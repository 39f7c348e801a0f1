#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

void offer_component(RuleContext& context, Finding& finding, Syntax subscript) {
  const Syntax vector = subscript.child(0);
  const Syntax index = subscript.child(1);
  if (!index.is(Node::Kind::literal) || index->in_macro || index->value >= vector.width() || subscript->in_macro ||
      !subscript->span_is_exact || !index->span_is_exact || subscript->span.file != finding.span.file)
    return;
  const Span whole = subscript->span;
  const std::size_t bracket = context.program().sources.text(whole).rfind('[', index->span.begin - whole.begin);
  if (bracket == std::string_view::npos) return;
  const auto place = static_cast<std::size_t>(index->value);
  const std::string component = vector.width() <= 4 ? fmt::format(".{}", "xyzw"[place]) : fmt::format(".s{:x}", place);
  const Span brackets{.file = whole.file, .begin = whole.begin + static_cast<std::uint32_t>(bracket), .end = whole.end};
  // In another build the same name may be an array.
  finding.fixes.push_back({.title = fmt::format("Change to '{}'", component),
                           .safe = context.builds().of_types(subscript).empty(),
                           .edits = {{.span = brackets, .text = component}}});
}

void check_vector_subscript(RuleContext& context) {
  for (const Syntax& subscript : context.nodes(Node::Kind::subscript)) {
    if (subscript.child(0).width() == 1) continue;
    Finding& finding = context.report(
        subscript,
        fmt::format("OpenCL C has no '[]' for vectors, and some drivers refuse it; {}",
                    subscript.child(1)->is_constant ? "name the component" : "store the vector in an array"));
    offer_component(context, finding, subscript);
  }
}

}  // namespace

const Rule kVectorSubscript{{"vector-subscript", Severity::hint}, check_vector_subscript};

}  // namespace clptx::lang::opencl
