#include <set>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

void check_unpaired_rtn(RuleContext& context) {
  const auto is_directed = [](const Conversion& conversion, numbers::Rounding mode) {
    return conversion.mode == mode && conversion.rounds();
  };
  const auto is_kernel = [&](Syntax function) {
    return std::ranges::none_of(context.program().unit.declarations, [&](const compiler::Declaration& helper) {
      return helper.signature.name == function.text();
    });
  };
  // The two ends of an interval are rounded in one function, or else by a pair of helpers in one file.
  std::set<std::uint32_t> paired_functions;
  std::set<std::pair<std::uint32_t, std::string_view>> paired_types;
  for (const Conversion& conversion : context.conversions()) {
    if (!is_directed(conversion, numbers::Rounding::toward_positive)) continue;
    paired_functions.insert(conversion.node.function().index());
    paired_types.emplace(conversion.node->span.file, conversion.to.element.name);
  }
  for (const Conversion& conversion : context.conversions()) {
    if (!is_directed(conversion, numbers::Rounding::toward_negative)) continue;
    const Syntax call = conversion.node;
    if (paired_functions.contains(call.function().index())) continue;
    if (paired_types.contains({call->span.file, conversion.to.element.name}) && !is_kernel(call.function())) continue;
    Finding& finding = context.report(
        call, "'_rtn' rounds toward negative infinity, not to nearest, and no '_rtp' goes with it; nearest is '_rte'");
    context.offer_rename(finding, call->spelled, call.text(), conversion.name_without_rounding() + "_rte", false);
  }
}

}  // namespace

const Rule kUnpairedRtn{{"unpaired-rtn", Severity::hint}, check_unpaired_rtn};

}  // namespace clptx::lang::opencl
