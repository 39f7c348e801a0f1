#include "languages/opencl/rules/registry.h"

#include <array>
#include <set>
#include <tuple>

#include "languages/inline_asm/rules.h"
#include "languages/ptx/syntax/rules.h"
#include "server/project/suppression.h"

namespace clptx::lang::opencl {

namespace {

/// In the order in which they run. Those that explain Clang's errors come before kCompileError, which reports the rest.
constexpr std::array kOpenClRules{&kBuiltinUnavailable, &kBuiltinVariant,  &kFiniteMathTest,  &kCompileError,
                                  &kCompileWarning,     &kLanguageVersion, &kDoublePromotion, &kDoubleRounding,
                                  &kFastMathDomain,     &kFastMathDouble,  &kFlushedConstant, &kFpContraction,
                                  &kHalfOverflow,       &kManualFract,     &kManualRounding,  &kRedundantRounding,
                                  &kScalarTruth,        &kTruncatingCast,  &kUnpairedRtn,     &kUnsaturatedConversion,
                                  &kVector3Stride,      &kVectorTruth};

std::vector<const RuleInfo*> list_rules() {
  std::vector<const RuleInfo*> rules{&kAnalysisFailed, &project::kUnusedSuppression};
  for (const Rule* rule : kOpenClRules) rules.push_back(&rule->info);
  rules.insert(rules.end(), ptx::kPtxRules.begin(), ptx::kPtxRules.end());
  rules.insert(rules.end(), inline_asm::kInlinePtxRules.begin(), inline_asm::kInlinePtxRules.end());
  return rules;
}

}  // namespace

const std::vector<const RuleInfo*>& all_rules() {
  static const std::vector<const RuleInfo*> rules = list_rules();
  return rules;
}

const RuleInfo* find_rule(std::string_view name) {
  const auto found = std::ranges::find(all_rules(), name, &RuleInfo::name);
  return found != all_rules().end() ? *found : nullptr;
}

std::vector<Finding> run_rules(const Program& program, const project::Settings& settings) {
  RuleContext context(program, settings);
  for (const Rule* rule : kOpenClRules) context.run(*rule);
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
