#include "languages/opencl/rules/registry.h"

namespace clptx::lang::opencl {

extern const RuleInfo kAnalysisFailed{.name = "analysis-failed", .severity = Severity::error};

Finding analysis_failure(const std::string& cause) {
  return lang::opencl::kAnalysisFailed.finding({.file = 0}, "this file was not checked: " + cause);
}

}  // namespace clptx::lang::opencl
