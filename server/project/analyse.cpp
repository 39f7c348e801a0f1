#include "server/project/analyse.h"

#include "server/project/captured_builds.h"
#include "server/project/rules.h"
#include "server/project/suppression.h"
#include "support/encoding.h"

namespace clptx::project {
namespace {

/// UTF-16 has a zero byte beside every ASCII character, with or without a byte-order mark.
void check_is_text(std::string_view text) {
  if (text.size() > kMaxFileBytes) throw Error("it is larger than the limit of {} MiB", kMaxFileBytes >> 20);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || contains(text.substr(0, 16), '\0'))
    throw Error("it {}", kNotUtf8);
}

void apply_choices(const RuleChoices& choices, lang::Analysis& analysis) {
  // A missing header stops the selected rules too, so it is reported unless its own rule is ignored.
  std::erase_if(analysis.findings, [&](const Finding& finding) {
    return finding.span == analysis.missing_include_at ? contains(choices.ignored, finding.rule)
                                                       : !choices.allows(finding.rule);
  });
  for (Finding& finding : analysis.findings) {
    if (const auto chosen = choices.severities.find(finding.rule); chosen != choices.severities.end())
      finding.severity = chosen->second;
  }
}

}  // namespace

lang::Analysis analyse(lang::Document& document, const Settings& settings, const lang::CheckOptions& options) try {
  check_is_text(document.source());
  lang::Analysis analysis = document.check(settings, options);
  if (settings.language == nullptr && settings.assumes_unknown_names) reconsider_language(settings, options, analysis);
  move_out_of_captured_texts(analysis);
  apply_suppressions(analysis);
  apply_choices(settings.rules, analysis);
  std::ranges::stable_sort(analysis.findings, {},
                           [](const Finding& finding) { return std::pair(finding.span.file, finding.span.begin); });
  return analysis;
} catch (const std::bad_alloc&) {
  return failed_analysis(document.path(), document.text(), "there is not enough memory");
} catch (const std::exception& error) {
  return failed_analysis(document.path(), document.text(), error.what());
}

lang::Analysis failed_analysis(const std::string& path, const SharedText& text, const std::string& cause) {
  lang::Analysis analysis =
      lang::Analysis::of(path, text, {kAnalysisFailed.finding({.file = 0}, "this file was not checked: " + cause)});
  analysis.failed = true;
  return analysis;
}

}  // namespace clptx::project
