#pragma once

#include <compare>
#include <cstdint>
#include <limits>

#include "support/text.h"

namespace clptx {

inline constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

/// Bytes of one of the files that a check reads. File 0 is the main file.
struct Span {
  std::uint32_t file = kNone;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] bool valid() const { return file != kNone; }
  [[nodiscard]] bool covers(const Span& other) const {
    return file == other.file && begin <= other.begin && other.end <= end;
  }
  /// Counts both ends, as a cursor does.
  [[nodiscard]] bool touches(std::uint32_t offset) const { return valid() && begin <= offset && offset <= end; }
  auto operator<=>(const Span&) const = default;
  void serialize(auto& archive) { archive(file, begin, end); }
};

/// The identifier that touches `offset`; it is empty where there is none.
inline Span word_span(std::string_view text, std::size_t offset) {
  const std::string_view word = word_at(text, offset);
  const auto begin = static_cast<std::uint32_t>(word.data() - text.data());
  return {.file = 0, .begin = begin, .end = static_cast<std::uint32_t>(begin + word.size())};
}

}  // namespace clptx
