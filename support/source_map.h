#pragma once

#include <functional>
#include <vector>

#include "support/finding.h"

namespace clptx {

/// The Span::file with which a region names bytes of the document around it.
inline constexpr std::uint32_t kOuterFile = kNone - 1;

/// Relates a text that is written inside another, as in string literals with escapes, to the bytes of that source.
struct SourceMap {
  /// For each byte of the text, the bytes that it is written as.
  std::vector<Span> origins;
  /// The stretches of the source that hold the text, such as the insides of its literals.
  std::vector<Span> literals;
  /// Writes new text as the source must have it.
  std::function<std::string(std::string_view)> escape = [](std::string_view text) { return std::string(text); };
  /// Where the literals differ in their escapes, this then writes it for the one at an offset of the source.
  std::function<std::string(std::string_view, std::uint32_t)> quote;

  [[nodiscard]] std::string written(std::string_view text, std::uint32_t offset) const {
    return quote ? quote(escape(text), offset) : escape(text);
  }

  [[nodiscard]] Span to_source(const Span& span) const;
  /// One edit for each literal that `edits` touch.
  [[nodiscard]] std::vector<Edit> to_source(const std::vector<Edit>& edits) const;
  [[nodiscard]] Finding to_source(Finding finding) const;
  /// kNone unless `offset` is in one of the literals.
  [[nodiscard]] std::uint32_t from_source(std::uint32_t offset) const;
};

}  // namespace clptx
