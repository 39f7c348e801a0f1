#include "languages/opencl/analysis/assumptions.h"
#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

void check_assumed_name(RuleContext& context) {
  for (const Assumption& assumption : context.program().assumptions) {
    context.report(assumption.span, explain_assumption(assumption, context.program())).flag = flag_for(assumption);
  }
}

}  // namespace

const Rule kAssumedName{{"assumed-name", Severity::hint}, check_assumed_name};

}  // namespace clptx::lang::opencl
