#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

void offer_fence_flag(RuleContext& context, const FlowFault& fault, Finding& finding) {
  const std::string flag = fault.is_local ? "CLK_LOCAL_MEM_FENCE" : "CLK_GLOBAL_MEM_FENCE";
  const Syntax flags = fault.fence.child(0).written();
  if (!fault.fence->span_is_exact || fault.fence->in_macro || !flags->span_is_exact ||
      !finding.span.covers(flags->span) || (flags.binds_loosely() && flags.text() != "|"))
    return;
  const Span span = flags->span;
  Edit edit{.span = {.file = span.file, .begin = span.begin, .end = span.begin}, .text = flag + " | "};
  if (context.program().sources.text(span) == "0") edit = {.span = span, .text = flag};
  finding.fixes.push_back({.title = "Add " + flag, .safe = true, .edits = {edit}});
}

}  // namespace

constexpr Rule kMissingFence{flow::kMissingFence,
                             [](RuleContext& context) { context.report_flow_faults(offer_fence_flag); }};

}  // namespace clptx::lang::opencl
