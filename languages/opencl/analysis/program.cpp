#include "languages/opencl/analysis/program.h"

#include "languages/inline_asm/checks.h"
#include "languages/opencl/check.h"
#include "languages/opencl/rules/registry.h"
#include "languages/ptx/ptx_analysis.h"
#include "server/project/suppression.h"

namespace clptx::lang::opencl {
namespace {

/// UTF-16 has a zero byte beside every ASCII character, with or without a byte-order mark.
void check_is_text(std::string_view text) {
  if (text.size() > kMaxFileBytes) throw Error("it is larger than the limit of {} MiB", kMaxFileBytes >> 20);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || contains(text.substr(0, 16), '\0'))
    throw Error("it is UTF-16 or binary, which compilers do not read; save it as UTF-8");
}

Analysis analyse_by_language(const AnalysisRequest& request, compiler::Compiler& compiler,
                             const std::function<bool()>& give_up) {
  if (request.language == project::SourceLanguage::ptx) return ptx::analyse_ptx(request);
  if (request.language == project::SourceLanguage::host)
    return {.program = unparsed_program(request.source),
            .findings = inline_asm::check_inline_ptx(request.source.text, request.settings)};
  return analyse_opencl(request, compiler, give_up);
}

void apply_choices(const project::RuleChoices& choices, Analysis& analysis) {
  // A missing header stops the selected rules too, so it is reported unless its own rule is ignored.
  const Diagnostic* missing = missing_include(analysis.program.unit);
  std::erase_if(analysis.findings, [&](const Finding& finding) {
    return missing && finding.span == missing->span ? contains(choices.ignored, finding.rule)
                                                    : !choices.allows(finding.rule);
  });
  for (Finding& finding : analysis.findings) {
    if (const auto chosen = choices.severities.find(finding.rule); chosen != choices.severities.end())
      finding.severity = chosen->second;
  }
}

}  // namespace

Program unparsed_program(const SourceText& source) {
  const Unit unit{.files = {{.path = source.path}}};
  return {.unit = unit, .sources = Sources(unit.files, share_text(source.text))};
}

Analysis analyse(const AnalysisRequest& request, compiler::Compiler& compiler,
                 const std::function<bool()>& give_up) try {
  check_is_text(request.source.text);
  Analysis analysis = analyse_by_language(request, compiler, give_up);
  project::apply_suppressions(analysis);
  apply_choices(request.settings.rules, analysis);
  std::ranges::stable_sort(analysis.findings, {},
                           [](const Finding& finding) { return std::pair(finding.span.file, finding.span.begin); });
  return analysis;
} catch (const Error& error) {
  return {.program = unparsed_program(request.source), .findings = {analysis_failure(error.what())}, .failed = true};
}

}  // namespace clptx::lang::opencl
