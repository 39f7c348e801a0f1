#include "server/project/reconcile.h"

#include "server/project/rules.h"

namespace clptx::project {
namespace {

/// Files are numbered differently in each analysis, so a place is known by its path.
using FindingKey = std::tuple<std::string, std::uint32_t, std::uint32_t, std::string, std::string>;
using EditsKey = std::vector<std::tuple<std::uint32_t, std::uint32_t, std::string>>;

FindingKey finding_key(const Finding& finding, const lang::Analysis& analysis) {
  return {analysis.files.at(finding.span.file).path, finding.span.begin, finding.span.end, finding.rule,
          finding.message};
}

EditsKey edits_key(const Fix& fix) {
  EditsKey key;
  for (const Edit& edit : fix.edits) key.emplace_back(edit.span.begin, edit.span.end, edit.text);
  return key;
}

/// The configurations that have a finding, and those that hold each of its fixes to be safe.
struct Support {
  Strings names;
  std::map<EditsKey, Strings> safe_in;
};

}  // namespace

void reconcile(std::span<NamedAnalysis> checked, std::size_t total) {
  if (total == 1) return;
  std::map<FindingKey, Support> supports;
  for (const auto& [name, analysis] : checked) {
    for (const Finding& finding : analysis.findings) {
      Support& support = supports[finding_key(finding, analysis)];
      add_once(support.names, name);
      for (const Fix& fix : finding.fixes) {
        if (fix.safe) add_once(support.safe_in[edits_key(fix)], name);
      }
    }
  }
  for (auto& [name, analysis] : checked) {
    for (Finding& finding : analysis.findings) {
      Support& support = supports[finding_key(finding, analysis)];
      if (support.names.size() < checked.size()) finding.configurations = support.names;
      if (support.names.size() < total && claims_needless(finding.rule)) finding.severity = Severity::hint;
      for (Fix& fix : finding.fixes) fix.safe = support.safe_in[edits_key(fix)].size() == total;
    }
  }
}

bool claims_needless(const std::string& rule) {
  const RuleInfo* info = find_rule(rule);
  return info != nullptr && info->claims_needless;
}

}  // namespace clptx::project
