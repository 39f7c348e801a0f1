#include "support/sources.h"

#include "support/error.h"
#include "support/files.h"

namespace clptx {

std::string current_text(const std::string& path, std::span<const SourceText> unsaved) {
  const auto open = std::ranges::find(unsaved, path, &SourceText::path);
  try {
    return open != unsaved.end() ? open->text : read_file(path);
  } catch (const Error&) {
    return "";
  }
}

Sources::Sources(const std::vector<SourceFile>& files, SharedText main_text, std::span<const SourceText> unsaved) {
  texts_.emplace(0, std::move(main_text));
  for (const SourceFile& file : files) {
    const auto open = std::ranges::find(unsaved, file.path, &SourceText::path);
    if (open != unsaved.end() && !paths_.empty()) texts_.emplace(paths_.size(), share_text(open->text));
    paths_.push_back(file.path);
  }
}

void Sources::add(const Sources& other, std::uint32_t file) {
  if (const auto held = other.texts_.find(file); held != other.texts_.end()) texts_[paths_.size()] = held->second;
  paths_.push_back(other.path(file));
}

const SharedText& Sources::shared(std::uint32_t file) const {
  if (const auto known = texts_.find(file); known != texts_.end()) return known->second;
  return texts_.emplace(file, share_text(current_text(path(file)))).first->second;
}

std::string_view Sources::text(const Span& span) const {
  if (!span.valid()) return {};
  const std::string_view whole = lines(span.file).text();
  return whole.substr(std::min<std::size_t>(span.begin, whole.size()), span.end - span.begin);
}

}  // namespace clptx
