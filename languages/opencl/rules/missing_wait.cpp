#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {

constexpr Rule kMissingWait{flow::kMissingWait, [](RuleContext& context) { context.report_flow_faults(); }};

}  // namespace clptx::lang::opencl
