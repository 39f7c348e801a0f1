
#include <array>
#include <set>
#include <tuple>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {

namespace {

/// In the order in which they run. Those that explain Clang's diagnostics come before the two that report the rest.
constexpr std::array kOpenClRules{&kBuiltinUnavailable,    &kBuiltinVariant, &kFiniteMathTest,    &kOutOfBounds,
                                  &kCompileError,          &kCompileWarning, &kLanguageVersion,   &kDoublePromotion,
                                  &kDoubleRounding,        &kFastMathDomain, &kFastMathDouble,    &kFlushedConstant,
                                  &kFpContraction,         &kHalfOverflow,   &kManualFract,       &kManualRounding,
                                  &kRedundantRounding,     &kScalarTruth,    &kTruncatingCast,    &kUnpairedRtn,
                                  &kUnsaturatedConversion, &kVector3Stride,  &kVectorTruth,       &kBuiltinPrecondition,
                                  &kConversionOverflow,    &kShiftOverflow,  &kAmbiguousOverload, &kGenericPointer,
                                  &kVectorSubscript,       &kDataRace,       &kDivergentBarrier,  &kMisalignedAccess,
                                  &kMissingFence,          &kMissingWait,    &kUninitialisedRead, &kAssumedName};

}  // namespace

std::vector<const RuleInfo*> all_rules() {
  std::vector<const RuleInfo*> rules(kOpenClRules.size());
  std::ranges::transform(kOpenClRules, rules.begin(), [](const Rule* rule) { return &rule->info; });
  return rules;
}

std::vector<Finding> run_rules(const Program& program, const Configuration& configuration, Workspace* workspace,
                               std::vector<Note>& unchecked) {
  RuleContext context(program, configuration, workspace);
  for (const Rule* rule : kOpenClRules) context.run(*rule);
  append(unchecked, context.flow_faults().unchecked);
  std::vector<Finding> findings = std::move(context).take_findings();
  std::ranges::stable_sort(findings, {},
                           [](const Finding& finding) { return std::pair(finding.span.file, finding.span.begin); });
  // A macro that uses its argument twice has the argument's faults twice.
  std::set<std::tuple<Span, std::string, std::string>> seen;
  std::erase_if(findings, [&](const Finding& finding) {
    return !seen.emplace(finding.span, finding.rule, finding.message).second;
  });
  return findings;
}

}  // namespace clptx::lang::opencl
