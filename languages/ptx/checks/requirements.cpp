
#include <fmt/core.h>

#include "languages/ptx/checks/passes.h"

namespace clptx::lang::ptx {

namespace {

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

void check_platform_name(Module& module, Range range) {
  const forms::FormTables& tables = forms::form_tables();
  std::string unknown;
  if (const auto version = forms::IsaVersion::parse(module.text_of(range))) {
    if (*version < tables.versions.back() && !contains(tables.versions, *version))
      unknown = "PTX ISA " + version->text();
  } else if (const auto target = forms::Target::parse(module.text_of(range))) {
    const auto known = tables.targets.find(*target);
    if (known != tables.targets.end()) require(module, range, {.version = known->second});
    if (known == tables.targets.end() && !module.is_newer_than_tables()) unknown = "target " + target->text();
  }
  if (!unknown.empty()) module.findings.push_back(kPtxTarget.finding(range.span(), "there is no " + unknown));
}

}  // namespace

void check_platform(Module& module) {
  if (!module.is_fragment) check_header(module);
  for (const Range range : module.platform_names) check_platform_name(module, range);
  for (const Directive& directive : module.directives) {
    if (directive.role == Directive::Role::qualifier || directive.role == Directive::Role::trailing_qualifier) continue;
    const std::string_view word = module.text_of(directive.range);
    if (const auto known = forms::form_tables().directives.find(word.substr(1));
        known != forms::form_tables().directives.end()) {
      require(module, directive.range, known->second);
    } else if (module.is_newer_than_tables()) {
      module.findings.push_back(
          doubted(kPtxSyntax.finding(directive.range.span(), fmt::format("there is no directive {}", word))));
    }
  }
}

Finding doubted(Finding finding) {
  finding.severity = Severity::hint;
  finding.message +=
      fmt::format(" (as of PTX ISA {}, the last that clptx knows)", forms::form_tables().versions.back().text());
  for (Fix& fix : finding.fixes) fix.safe = false;
  return finding;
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

}  // namespace clptx::lang::ptx
