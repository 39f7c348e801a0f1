#include "support/source_map.h"

namespace clptx {

Span SourceMap::to_source(const Span& span) const {
  if (span.file == kOuterFile) return {.file = 0, .begin = span.begin, .end = span.end};
  const auto end = std::min<std::size_t>(span.end, origins.size());
  if (span.begin < end) return {.file = 0, .begin = origins[span.begin].begin, .end = origins[end - 1].end};
  std::uint32_t place = literals.empty() ? 0 : literals.front().begin;
  if (end > 0) place = origins[end - 1].end;
  return {.file = 0, .begin = place, .end = place};
}

std::vector<Edit> SourceMap::to_source(const std::vector<Edit>& edits) const {
  std::vector<Edit> moved;
  for (const auto& [span, text] : edits) {
    if (span.file == kOuterFile) {
      moved.push_back({.span = to_source(span), .text = text});
      continue;
    }
    const Span first = to_source(Span{0, span.begin, std::min(span.begin + 1, span.end)});
    moved.push_back({.span = first, .text = written(text, first.begin)});
    for (std::uint32_t at = span.begin + 1; at < span.end; ++at) {
      if (origins.at(at).begin > moved.back().span.end) moved.push_back({.span = origins[at]});
      moved.back().span.end = origins[at].end;
    }
  }
  return moved;
}

Finding SourceMap::to_source(Finding finding) const {
  finding.span = to_source(finding.span);
  for (Note& note : finding.notes) note.span = to_source(note.span);
  for (Fix& fix : finding.fixes) fix.edits = to_source(fix.edits);
  return finding;
}

std::uint32_t SourceMap::from_source(std::uint32_t offset) const {
  if (std::ranges::none_of(literals, [&](const Span& literal) { return literal.touches(offset); })) return kNone;
  return std::ranges::upper_bound(origins, offset, {}, &Span::end) - origins.begin();
}

}  // namespace clptx
