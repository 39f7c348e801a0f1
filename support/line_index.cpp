#include "support/line_index.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "support/text.h"

namespace clptx {
namespace {

std::size_t columns_of(std::size_t character_bytes, ColumnUnit unit) {
  if (unit == ColumnUnit::bytes) return character_bytes;
  return unit == ColumnUnit::utf16 && character_bytes == 4 ? 2 : 1;
}

/// Skips eight bytes at a time, since each edit of a large file passes here.
std::size_t ascii_end(std::string_view text, std::size_t from) {
  for (std::uint64_t word = 0; from + sizeof word <= text.size(); from += sizeof word) {
    std::memcpy(&word, text.data() + from, sizeof word);
    if ((word & 0x8080808080808080) != 0) break;
  }
  while (from < text.size() && static_cast<unsigned char>(text[from]) < 0x80) ++from;
  return from;
}

}  // namespace

LineIndex::LineIndex(std::string text) : text_(std::move(text)), starts_{0} {
  const std::string_view bytes = text_;
  const auto add_starts_after = [&](char ending) {
    for (std::size_t at = bytes.find(ending); at != std::string_view::npos; at = bytes.find(ending, at + 1)) {
      if (ending == '\n' || text_[at + 1] != '\n') starts_.push_back(at + 1);
    }
  };
  add_starts_after('\n');
  const std::ptrdiff_t by_line_feed = std::ssize(starts_);
  add_starts_after('\r');
  std::ranges::inplace_merge(starts_, starts_.begin() + by_line_feed);

  WideCharacter last;
  for (std::size_t i = ascii_end(bytes, 0); i < bytes.size(); i = ascii_end(bytes, last.end)) {
    const std::size_t length = character_length(bytes.substr(i));
    last.end = i + length;
    last.fewer_characters += length - 1;
    last.fewer_utf16 += length - columns_of(length, ColumnUnit::utf16);
    if (length > 1) wide_.push_back(last);
  }
}

std::size_t LineIndex::columns_before(std::size_t offset, ColumnUnit unit) const {
  const auto after =
      std::ranges::upper_bound(wide_, offset, {}, [](const WideCharacter& wide) -> std::size_t { return wide.end; });
  if (unit == ColumnUnit::bytes || after == wide_.begin()) return offset;
  return offset - (unit == ColumnUnit::utf16 ? std::prev(after)->fewer_utf16 : std::prev(after)->fewer_characters);
}

Position LineIndex::saved_position(std::size_t offset) const {
  Position shown = position(offset, ColumnUnit::characters);
  if (shown.line == 0 && shown.column > 0 && text_.starts_with(kByteOrderMark)) --shown.column;
  return shown;
}

std::string_view LineIndex::line(std::size_t number) const {
  if (number >= starts_.size()) return {};
  const std::size_t end = number + 1 < starts_.size() ? starts_[number + 1] : text_.size();
  std::string_view line = std::string_view(text_).substr(starts_[number], end - starts_[number]);
  while (line.ends_with('\n') || line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

Position LineIndex::position(std::size_t offset, ColumnUnit unit) const {
  offset = std::min(offset, text_.size());
  Position position{.line = static_cast<std::size_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1)};
  const std::size_t start = starts_[position.line];
  position.column =
      columns_before(std::min(offset, start + line(position.line).size()), unit) - columns_before(start, unit);
  return position;
}

std::size_t LineIndex::offset(Position position, ColumnUnit unit) const {
  if (position.line >= starts_.size()) return text_.size();
  const std::string_view whole = line(position.line);
  std::size_t bytes = 0;
  for (std::size_t column = 0; bytes < whole.size();) {
    const std::size_t length = character_length(whole.substr(bytes));
    column += columns_of(length, unit);
    if (column > position.column) break;
    bytes += length;
  }
  return starts_[position.line] + bytes;
}

}  // namespace clptx
