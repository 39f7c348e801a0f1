#pragma once

#include <cstdint>
#include <string_view>

#include "support/span.h"

namespace clptx {

/// The one stretch in which two texts differ: from `begin` to `old_end` in the first, and to `new_end` in the second.
struct TextChange {
  std::uint32_t begin = 0;
  std::uint32_t old_end = 0;
  std::uint32_t new_end = 0;

  TextChange(std::string_view before, std::string_view after);

  /// Where a span of the first text is in the second. It is invalid if one of its ends has been replaced.
  [[nodiscard]] Span carry(Span span) const;
};

}  // namespace clptx
