#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// Clang warns of a constant subscript too.
void replace_clangs_bounds_warning(RuleContext& context, const FlowFault& fault, Finding& /*finding*/) {
  for (const Diagnostic* warning : context.open_diagnostics()) {
    if (warning->option == "array-bounds" && fault.node->span.covers(warning->span)) context.dismiss(*warning);
  }
}

}  // namespace

constexpr Rule kOutOfBounds{flow::kOutOfBounds,
                            [](RuleContext& context) { context.report_flow_faults(replace_clangs_bounds_warning); }};

}  // namespace clptx::lang::opencl
