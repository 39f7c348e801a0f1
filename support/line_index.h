#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace clptx {

/// What a column counts.
enum class ColumnUnit : std::uint8_t { bytes, utf16, characters };

/// Both count from 0.
struct Position {
  std::size_t line = 0;
  std::size_t column = 0;
  bool operator==(const Position&) const = default;
};

/// A text, and the mapping between its byte offsets and its lines and columns. "\n", "\r\n" and "\r" each end a line.
/// Out-of-range arguments are clamped.
class LineIndex {
 public:
  explicit LineIndex(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] Position position(std::size_t offset, ColumnUnit unit) const;
  [[nodiscard]] std::size_t offset(Position position, ColumnUnit unit) const;

  /// Returns a line without its ending.
  [[nodiscard]] std::string_view line(std::size_t number) const;

  /// The position in characters as an editor shows a saved file, which is without its byte-order mark.
  [[nodiscard]] Position saved_position(std::size_t offset) const;

 private:
  /// The columns that the text up to the end of some character of several bytes lacks of its bytes.
  struct WideCharacter {
    std::uint32_t end = 0;
    std::uint32_t fewer_characters = 0;
    std::uint32_t fewer_utf16 = 0;
  };

  /// Counts from the start of the text, in logarithmic time, so that a long line costs no more than many short ones.
  [[nodiscard]] std::size_t columns_before(std::size_t offset, ColumnUnit unit) const;

  std::string text_;
  std::vector<std::size_t> starts_;
  std::vector<WideCharacter> wide_;
};

/// One version of a text. It never changes, so threads and analyses share it without copying.
using SharedText = std::shared_ptr<const LineIndex>;

inline SharedText share_text(std::string text) { return std::make_shared<const LineIndex>(std::move(text)); }

}  // namespace clptx
