#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace clptx {

using Strings = std::vector<std::string>;

inline constexpr std::string_view kWhiteSpace = " \t\r\n\f\v";
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

constexpr bool is_space(char c) { return kWhiteSpace.find(c) != std::string_view::npos; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_word_char(char c) {
  return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <class Value>
void add_once(std::vector<Value>& values, const Value& value) {
  if (!contains(values, value)) values.push_back(value);
}

template <class Value>
void append(std::vector<Value>& values, std::vector<Value> more) {
  values.insert(values.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// Splits at any of `separators`, trims the pieces and drops the empty ones.
Strings split(std::string_view text, std::string_view separators = kWhiteSpace);

/// Splits at each "\n", keeping empty lines.
std::vector<std::string_view> split_lines(std::string_view text);

std::string join(const Strings& pieces, std::string_view separator);

/// Writes a list as prose: "a, b and c".
std::string join_prose(const Strings& pieces, std::string_view conjunction);

/// Writes "1 file" or "2 files".
std::string counted(std::size_t count, std::string_view noun);

/// Returns the run of identifier characters that touches `offset`, as a view into `text`.
std::string_view word_at(std::string_view text, std::size_t offset);

/// How often it stands in the text as a whole word. The search stops at `most`.
std::size_t count_word(std::string_view text, std::string_view word, std::size_t most = std::string_view::npos);

/// Counts the insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// Returns the length of the UTF-8 character at the start of `text`. A byte that starts none is a character by itself.
std::size_t character_length(std::string_view text);

std::size_t count_characters(std::string_view text);

/// Replaces control characters other than tab and line feed, and bytes that are not UTF-8, so that text from a file
/// cannot drive a terminal.
std::string printable(std::string_view text);

}  // namespace clptx
