#include "languages/clang/worker/locator.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

namespace clptx::lang::compiler::worker {

std::string tidy_path(const std::filesystem::path& path) {
  std::error_code missing;
  const auto normal = path.lexically_normal();
  if (!has_text(path.native(), "..") || std::filesystem::equivalent(path, normal, missing) ||
      !std::filesystem::exists(path, missing)) {
    return normal;
  }
  return std::filesystem::canonical(path, missing);
}

void Locator::attach(const clang::SourceManager& sources, const clang::LangOptions& language) {
  sources_ = &sources;
  language_ = &language;
  file_index(sources.getMainFileID());
}

std::uint32_t Locator::file_index(clang::FileID id) {
  if (const auto known = indices_.find(id); known != indices_.end()) return known->second;
  std::uint32_t index = kNone;
  if (const auto entry = sources_->getFileEntryRefForID(id)) {
    std::string path = tidy_path(entry->getName().str());
    const bool builtin = path.starts_with(kBuiltinFolder);
    if (builtin) path.erase(0, kBuiltinFolder.size() + 1);
    if (!builtin || lists_builtin_headers_) {
      index = std::ranges::find(files_, path, &SourceFile::path) - files_.begin();
      if (index == files_.size()) files_.push_back({.path = path, .included_at = include_site(id)});
    }
  }
  return indices_[id] = index;
}

Span Locator::include_site(clang::FileID id) {
  for (auto at = sources_->getIncludeLoc(id); at.isValid(); at = sources_->getIncludeLoc(id)) {
    const auto [includer, offset] = sources_->getDecomposedExpansionLoc(at);
    if (includer == sources_->getMainFileID()) {
      const llvm::StringRef text = sources_->getBufferData(includer);
      const std::size_t closing = text.find_first_of("\">\r\n", offset + 1);
      const std::size_t end = closing >= text.size() ? text.size() : closing + (is_space(text[closing]) ? 0 : 1);
      return {.file = 0, .begin = offset, .end = static_cast<std::uint32_t>(end)};
    }
    id = includer;
  }
  return {};
}

std::uint32_t Locator::file(clang::SourceLocation location) {
  if (sources_ == nullptr || location.isInvalid()) return kNone;
  return file_index(sources_->getFileID(sources_->getFileLoc(location)));
}

unsigned Locator::token_length(clang::SourceLocation location) {
  auto& [known, length] = lengths_.at(location.getRawEncoding() % lengths_.size());
  if (std::exchange(known, location) != location)
    length = clang::Lexer::MeasureTokenLength(location, *sources_, *language_);
  return length;
}

Span Locator::file_range(clang::CharSourceRange range) {
  if (range.isInvalid()) return {};
  const auto [id, begin] = sources_->getDecomposedLoc(range.getBegin());
  auto [end_id, end] = sources_->getDecomposedLoc(range.getEnd());
  const std::uint32_t index = file_index(id);
  if (index == kNone || end_id != id || end < begin) return {};
  if (range.isTokenRange()) end += token_length(range.getEnd());
  return {.file = index, .begin = begin, .end = end};
}

Span Locator::token(clang::SourceLocation location) {
  if (sources_ == nullptr || location.isInvalid()) return {};
  return file_range(clang::CharSourceRange::getTokenRange(sources_->getFileLoc(location)));
}

Span Locator::spelled(clang::SourceLocation location) {
  if (sources_ == nullptr || location.isInvalid()) return {};
  return file_range(clang::CharSourceRange::getTokenRange(sources_->getSpellingLoc(location)));
}

Span Locator::exact(clang::CharSourceRange range) {
  if (sources_ == nullptr || range.isInvalid()) return {};
  if (range.getBegin().isFileID() && range.getEnd().isFileID()) return file_range(range);
  return file_range(clang::Lexer::makeFileCharRange(range, *sources_, *language_));
}

Span Locator::expanded(clang::CharSourceRange range) {
  if (sources_ == nullptr || range.isInvalid()) return {};
  return file_range(sources_->getExpansionRange(range));
}

bool Locator::in_macro_body(clang::SourceLocation location) const {
  return location.isMacroID() && sources_->getFileLoc(location) != sources_->getSpellingLoc(location);
}

}  // namespace clptx::lang::compiler::worker
