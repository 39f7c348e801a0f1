#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

void check_language_version(RuleContext& context) {
  if (const auto& reason = context.program().needs_newer_version) {
    context.report(
        reason->span,
        fmt::format("this needs -cl-std=CL2.0 or CL3.0; in OpenCL C 1.2, the drivers' default, it is an error: {}",
                    reason->message));
  }
}

}  // namespace

const Rule kLanguageVersion{{"language-version", Severity::hint}, check_language_version};

}  // namespace clptx::lang::opencl
