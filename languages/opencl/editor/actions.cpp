#include "languages/opencl/editor/actions.h"

#include "server/project/suppression.h"
#include "support/edit_batch.h"

namespace clptx::lang::opencl {

using db::NamePart;

namespace {

bool touches(const Span& a, const Span& b) { return a.file == b.file && a.begin <= b.end && b.begin <= a.end; }

void add_fixes(const Finding& finding, std::vector<Action>& found) {
  for (const Fix& fix : finding.fixes) {
    found.push_back({.title = fix.title,
                     .edits = fix.edits,
                     .finding = &finding,
                     .is_preferred = fix.safe || finding.fixes.size() == 1});
  }
}

}  // namespace

std::vector<Action> finding_actions(const Analysis& analysis, const Span& selection) {
  std::vector<Action> found;
  for (const Finding& finding : analysis.findings) {
    if (touches(finding.span, selection)) add_fixes(finding, found);
  }
  for (const Finding& finding : analysis.findings) {
    // Silencing an error would only hide it until the driver reports it.
    if (!touches(finding.span, selection) || finding.severity == Severity::error) continue;
    if (const auto edit = project::suppression_edit(finding, analysis.program.sources.lines(0).text()))
      found.push_back(
          {.title = fmt::format("Ignore {} on this line", finding.rule), .edits = {*edit}, .finding = &finding});
  }
  return found;
}

std::optional<Action> all_safe_fixes(const Analysis& analysis) {
  EditBatch batch;
  for (const Finding& finding : analysis.findings) {
    const auto safe = std::ranges::find(finding.fixes, true, &Fix::safe);
    if (finding.span.file == 0 && safe != finding.fixes.end())
      batch.add(*safe, analysis.program.sources.lines(0).text());
  }
  if (batch.edits().empty()) return std::nullopt;
  return Action{.kind = Action::Kind::fix_all, .title = "Apply every safe fix", .edits = batch.edits()};
}

std::vector<Action> other_roundings(const View& view, std::size_t offset) {
  const Span word = view.word_at(offset);
  const std::string name(view.text(word));
  const auto symbol =
      call_named_at(view.unit(), view.to_analysed(word)).is_call(name) ? view.database().symbol(name) : std::nullopt;
  const NamePart* written = symbol ? symbol->part(NamePart::kRounding) : nullptr;
  if (written == nullptr) return {};
  std::vector<Action> found;
  for (const NamePart& mode : view.database().suffixes()) {
    if (mode.kind != NamePart::kRounding || mode.text == written->text) continue;
    const std::string other = name.substr(0, name.size() - written->text.size()) + mode.text;
    found.push_back({.kind = Action::Kind::rewrite,
                     .title = fmt::format("Change to '{}': {}", other, mode.brief),
                     .edits = {{.span = word, .text = other}}});
  }
  return found;
}

}  // namespace clptx::lang::opencl
