#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

void name_unaligned_builtin(RuleContext& /*context*/, const FlowFault& fault, Finding& finding) {
  const Syntax parent = fault.node.parent();
  const bool is_written = parent.is_assignment() && parent.child(0) == fault.node;
  finding.message += fmt::format("; {}{} needs only the alignment of an element", is_written ? "vstore" : "vload",
                                 fault.node->shape.width);
}

}  // namespace

constexpr Rule kMisalignedAccess{flow::kMisalignedAccess,
                                 [](RuleContext& context) { context.report_flow_faults(name_unaligned_builtin); }};

}  // namespace clptx::lang::opencl
