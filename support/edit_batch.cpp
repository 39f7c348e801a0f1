#include "support/edit_batch.h"

namespace clptx {

bool EditBatch::add(const Fix& fix, std::string_view text) {
  const auto fits = [&](const Edit& edit) {
    const auto next = ends_.lower_bound(edit.span.begin);
    return edit.span.end <= text.size() && (next == ends_.end() || next->second > edit.span.end);
  };
  const auto changes = [&](const Edit& edit) {
    return text.substr(edit.span.begin, edit.span.end - edit.span.begin) != edit.text;
  };
  if (!std::ranges::all_of(fix.edits, fits) || std::ranges::none_of(fix.edits, changes)) return false;
  for (const Edit& edit : fix.edits) ends_.emplace(edit.span.end, edit.span.begin);
  append(edits_, fix.edits);
  return true;
}

}  // namespace clptx
