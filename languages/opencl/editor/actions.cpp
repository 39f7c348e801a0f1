
#include "languages/opencl/editor/features.h"

namespace clptx::lang::opencl {

using db::NamePart;

std::vector<Fix> other_roundings(const View& view, std::size_t offset) {
  const Span word = view.word_at(offset);
  const std::string name(view.text(word));
  const auto symbol =
      call_named_at(view.unit(), view.to_analysed(word)).is_call(name) ? view.database().symbol(name) : std::nullopt;
  const NamePart* written = symbol ? symbol->part(NamePart::kRounding) : nullptr;
  if (written == nullptr) return {};
  std::vector<Fix> found;
  for (const NamePart& mode : view.database().suffixes()) {
    if (mode.kind != NamePart::kRounding || mode.text == written->text) continue;
    const std::string other = name.substr(0, name.size() - written->text.size()) + mode.text;
    found.push_back(
        {.title = fmt::format("Change to '{}': {}", other, mode.brief), .edits = {{.span = word, .text = other}}});
  }
  return found;
}

}  // namespace clptx::lang::opencl
