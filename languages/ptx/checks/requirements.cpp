#include "languages/ptx/checks/requirements.h"

#include <fmt/core.h>

#include "languages/ptx/syntax/rules.h"
#include "support/text.h"

namespace clptx::lang::ptx {

bool is_newer_than_tables(const Module& module) {
  return module.platform.version && *module.platform.version > forms::form_tables().versions.back();
}

Finding doubted(Finding finding) {
  finding.severity = Severity::hint;
  finding.message +=
      fmt::format(" (as of PTX ISA {}, the last that clptx knows)", forms::form_tables().versions.back().text());
  for (Fix& fix : finding.fixes) fix.safe = false;
  return finding;
}

void state_version(Module& module, forms::IsaVersion version, Range range) {
  module.platform.version = version;
  module.version_range = range;
  if (!is_newer_than_tables(module) && !contains(forms::form_tables().versions, version))
    module.findings.push_back(kPtxTarget.finding(range.span(), "there is no PTX ISA " + version.text()));
}

void state_target(Module& module, forms::Target target, Range range) {
  const auto known = forms::form_tables().targets.find(target);
  if (known == forms::form_tables().targets.end() && !is_newer_than_tables(module)) {
    module.findings.push_back(kPtxTarget.finding(range.span(), "there is no target " + target.text()));
    return;
  }
  module.platform.target = target;
  module.target_range = range;
  if (known != forms::form_tables().targets.end()) require(module, range, {.version = known->second});
}

void check_header(Module& module) {
  const std::vector<Statement>& statements = module.statements;
  if (statements.empty()) return;
  const auto is = [&](std::size_t index, std::string_view directive) {
    return index < statements.size() && module.text_of(statements[index].head) == directive;
  };
  if (!is(0, ".version")) {
    module.findings.push_back(kPtxSyntax.finding(statements[0].head.span(), "a PTX file must begin with .version"));
  } else if (!is(1, ".target")) {
    module.findings.push_back(kPtxSyntax.finding(statements[0].head.span(), ".target must follow .version"));
  }
}

Finding platform_finding(const Module& module, Range range, std::string message, const forms::Requirement& needed) {
  Finding finding = kPtxTarget.finding(range.span(), std::move(message));
  const auto& [target, version] = module.platform;
  Fix fix;
  Strings changes;
  forms::IsaVersion least = needed.version;
  if (target && module.target_range.end > 0 && !needed.allows(*target)) {
    const forms::Target raised = needed.targets[0];
    least = std::max(least, forms::form_tables().targets.at(raised));
    fix.edits.push_back({.span = module.target_range.span(), .text = raised.text()});
    changes.push_back(".target " + raised.text());
  }
  if (version && module.version_range.end > 0 && *version < least) {
    fix.edits.insert(fix.edits.begin(), {.span = module.version_range.span(), .text = least.text()});
    changes.push_back(".version " + least.text());
  }
  fix.title = "Change to " + join(changes, " and ");
  if (!changes.empty()) finding.fixes.push_back(std::move(fix));
  return finding;
}

void require(Module& module, Range range, const forms::Requirement& needed) {
  if (needed.allows(module.platform)) return;
  module.findings.push_back(platform_finding(
      module, range, fmt::format("{} needs {}", module.text_of(range), needed.shortfall(module.platform)), needed));
}

void check_directive(Module& module, Range range) {
  const auto found = forms::form_tables().directives.find(module.text_of(range).substr(1));
  if (found != forms::form_tables().directives.end()) require(module, range, found->second);
}

}  // namespace clptx::lang::ptx
