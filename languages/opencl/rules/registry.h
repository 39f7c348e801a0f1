#pragma once

#include <vector>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {

/// Each is defined in the file of its name.

extern const Rule kBuiltinUnavailable, kBuiltinVariant, kCompileError, kCompileWarning, kLanguageVersion,
    kDoublePromotion, kDoubleRounding, kFastMathDomain, kFastMathDouble, kFiniteMathTest, kFlushedConstant,
    kFpContraction, kHalfOverflow, kManualFract, kManualRounding, kRedundantRounding, kScalarTruth, kTruncatingCast,
    kUnpairedRtn, kUnsaturatedConversion, kVector3Stride, kVectorTruth;

/// The rules about OpenCL C.
std::vector<const RuleInfo*> all_rules();

/// Runs the rules about OpenCL C. Returns the findings in the order of the source, each once.
std::vector<Finding> run_rules(const Program& program, const Configuration& configuration);

}  // namespace clptx::lang::opencl
