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

Locator::Origin Locator::origin_of(clang::SourceLocation location) {
  if (location.isFileID()) return {location, location, clang::CharSourceRange::getTokenRange(location)};
  const auto [id, offset] = sources_->getDecomposedLoc(location);
  auto known = origins_.find(id);
  if (known == origins_.end()) {
    const clang::SrcMgr::ExpansionInfo& macro = sources_->getSLocEntry(id).getExpansion();
    const clang::CharSourceRange use = macro.getExpansionLocRange();
    const Origin written = origin_of(macro.getSpellingLoc());
    const Origin first = origin_of(use.getBegin());
    Origin origin = written;
    if (!macro.isMacroArgExpansion()) origin = {first.file_location, written.spelling, {}, false};
    origin.expansion = use;
    if (use.getEnd().isMacroID())
      origin.expansion = (use.getEnd() == use.getBegin() ? first : origin_of(use.getEnd())).expansion;
    origin.expansion.setBegin(first.expansion.getBegin());
    known = origins_.try_emplace(id, origin).first;
  }
  Origin origin = known->second;
  origin.spelling = origin.spelling.getLocWithOffset(static_cast<int>(offset));
  if (origin.is_argument) origin.file_location = origin.spelling;
  return origin;
}

/// Clang remembers only its last search, which was often for a macro.
std::pair<clang::FileID, unsigned> Locator::decomposed(clang::SourceLocation location) {
  if (unsigned offset = 0; last_file_.isValid() && sources_->isInFileID(location, last_file_, &offset))
    return {last_file_, offset};
  const auto found = sources_->getDecomposedLoc(location);
  last_file_ = found.first;
  return found;
}

std::uint32_t Locator::file(clang::SourceLocation location) {
  if (sources_ == nullptr || location.isInvalid()) return kNone;
  return file_index(decomposed(origin_of(location).file_location).first);
}

unsigned Locator::token_length(clang::SourceLocation location) {
  auto& [known, length] = lengths_.at(location.getRawEncoding() % lengths_.size());
  if (std::exchange(known, location) != location)
    length = clang::Lexer::MeasureTokenLength(location, *sources_, *language_);
  return length;
}

Span Locator::file_range(clang::CharSourceRange range) {
  if (range.isInvalid()) return {};
  const auto [id, begin] = decomposed(range.getBegin());
  auto [end_id, end] = decomposed(range.getEnd());
  const std::uint32_t index = file_index(id);
  if (index == kNone || end_id != id || end < begin) return {};
  if (range.isTokenRange()) end += token_length(range.getEnd());
  return {.file = index, .begin = begin, .end = end};
}

Span Locator::token(clang::SourceLocation location) {
  if (sources_ == nullptr || location.isInvalid()) return {};
  return file_range(clang::CharSourceRange::getTokenRange(origin_of(location).file_location));
}

Span Locator::spelled(clang::SourceLocation location) {
  if (sources_ == nullptr || location.isInvalid()) return {};
  return file_range(clang::CharSourceRange::getTokenRange(origin_of(location).spelling));
}

Span Locator::exact(clang::CharSourceRange range) {
  if (sources_ == nullptr || range.isInvalid()) return {};
  if (range.getBegin().isFileID() && range.getEnd().isFileID()) return file_range(range);
  return file_range(clang::Lexer::makeFileCharRange(range, *sources_, *language_));
}

Span Locator::expanded(clang::CharSourceRange range) {
  if (sources_ == nullptr || range.isInvalid()) return {};
  clang::CharSourceRange whole = origin_of(range.getEnd()).expansion;
  whole.setBegin(origin_of(range.getBegin()).expansion.getBegin());
  if (whole.getEnd() == range.getEnd()) whole.setTokenRange(range.isTokenRange());
  return file_range(whole);
}

bool Locator::in_macro_body(clang::SourceLocation location) {
  return location.isMacroID() && !origin_of(location).is_argument;
}

}  // namespace clptx::lang::compiler::worker
