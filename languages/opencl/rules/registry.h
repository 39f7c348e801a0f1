#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {

/// Each is defined in the file of its name.
extern const RuleInfo kAnalysisFailed;
extern const Rule kBuiltinUnavailable, kBuiltinVariant, kCompileError, kCompileWarning, kLanguageVersion,
    kDoublePromotion, kDoubleRounding, kFastMathDomain, kFastMathDouble, kFiniteMathTest, kFlushedConstant,
    kFpContraction, kHalfOverflow, kManualFract, kManualRounding, kRedundantRounding, kScalarTruth, kTruncatingCast,
    kUnpairedRtn, kUnsaturatedConversion, kVector3Stride, kVectorTruth;

/// Every rule of every language. A published name is never reused.
const std::vector<const RuleInfo*>& all_rules();

/// The rule of that name, or null.
const RuleInfo* find_rule(std::string_view name);

/// Runs the rules about OpenCL C. Returns the findings in the order of the source, each once.
std::vector<Finding> run_rules(const Program& program, const project::Settings& settings);

/// The finding for a file that could not be analysed.
Finding analysis_failure(const std::string& cause);

}  // namespace clptx::lang::opencl
