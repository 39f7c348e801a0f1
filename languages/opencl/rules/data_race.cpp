#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

void offer_barrier(RuleContext& context, const FlowFault& fault, Finding& finding) {
  // Code that runs in lock step avoids barriers on purpose.
  if (fault.fence && finding.severity != Severity::hint)
    context.offer_rename(finding, fault.fence->spelled, fault.fence.text(), "barrier", false);
}

}  // namespace

constexpr Rule kDataRace{flow::kDataRace, [](RuleContext& context) { context.report_flow_faults(offer_barrier); }};

}  // namespace clptx::lang::opencl
