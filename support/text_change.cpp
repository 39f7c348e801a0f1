#include "support/text_change.h"

#include <algorithm>
#include <ranges>

namespace clptx {

TextChange::TextChange(std::string_view before, std::string_view after)
    : begin(before == after ? before.size() : std::ranges::mismatch(before, after).in1 - before.begin()) {
  const auto backward = [this](std::string_view text) { return std::views::reverse(text.substr(begin)); };
  const auto same_end = std::ranges::mismatch(backward(before), backward(after)).in1 - before.rbegin();
  old_end = before.size() - same_end;
  new_end = after.size() - same_end;
}

Span TextChange::carry(Span span) const {
  if (span.file != 0 || span.end <= begin) return span;
  if (span.end < old_end || (span.begin >= begin && span.begin < old_end)) return {};
  if (span.begin >= old_end) span.begin += new_end - old_end;
  if (span.end != kNone) span.end += new_end - old_end;
  return span;
}

}  // namespace clptx
