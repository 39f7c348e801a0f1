#include "languages/ptx/syntax/lexer.h"

#include <array>
#include <bit>
#include <charconv>

namespace clptx::lang::ptx {
namespace {

constexpr std::array<bool, 256> kNameCharacters = [] {
  std::array<bool, 256> table{};
  for (int c = 0; c < 128; ++c) table.at(c) = is_word_char(static_cast<char>(c)) || c == '$';
  return table;
}();

bool is_name_character(char c) { return kNameCharacters[static_cast<unsigned char>(c)]; }

template <class Number, class... Base>
std::optional<Number> read_all(std::string_view text, Base... base) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// The letter of 0x, 0f or the like, in lower case.
char prefix_letter(std::string_view text) {
  return text.size() > 2 && text[0] == '0' ? static_cast<char>(text[1] | ' ') : '\0';
}

}  // namespace

Lexer::Lexer(std::string_view text) : text_(text), position_(text.size() - without_byte_order_mark(text).size()) {}

std::size_t Lexer::word_end(std::size_t offset) const {
  while (is_name_character(at(offset))) ++offset;
  return offset;
}

std::size_t Lexer::modifier_end(std::size_t offset) const {
  offset = word_end(offset + 1);
  while (at(offset) == ':' && at(offset + 1) == ':') {
    offset = word_end(offset + 2);
    // A ratio, as in .sp::2:4.
    if (is_digit(at(offset - 1)) && at(offset) == ':' && is_digit(at(offset + 1))) offset = word_end(offset + 1);
  }
  return offset;
}

std::size_t Lexer::number_end(std::size_t offset) const {
  const char letter = prefix_letter(text_.substr(offset));
  offset = word_end(offset);
  if (letter == 'x' || letter == 'f' || letter == 'd') return offset;
  if (at(offset) == '.') offset = word_end(offset + 1);
  const bool signed_exponent = (at(offset - 1) | ' ') == 'e' && (at(offset) == '+' || at(offset) == '-');
  return signed_exponent ? word_end(offset + 1) : offset;
}

bool Lexer::is_line_marker(std::size_t offset) const {
  ++offset;
  while (at(offset) == ' ' || at(offset) == '\t') ++offset;
  return is_digit(at(offset)) || text_.substr(offset).starts_with("line");
}

std::size_t Lexer::blanks_end(std::size_t offset, bool& line_ended) const {
  for (;;) {
    const char c = at(offset);
    if (c > '/') return offset;
    if (c == ' ' || c == '\t' || c == '\f' || c == '\v') {
      ++offset;
    } else if (c == '\n' || c == '\r') {
      line_ended = true;
      ++offset;
    } else if ((c == '/' && at(offset + 1) == '/') || (c == '#' && is_line_marker(offset))) {
      while (offset < text_.size() && text_[offset] != '\n' && text_[offset] != '\r') ++offset;
    } else if (c == '/' && at(offset + 1) == '*') {
      const std::size_t end = text_.find("*/", offset + 2);
      if (end == std::string_view::npos) return offset;
      offset = end + 2;
    } else {
      return offset;
    }
  }
}

void Lexer::read(Token& token) {
  bool starts_line = position_ == 0;
  const std::size_t begin = blanks_end(position_, starts_line);
  const char c = at(begin);
  const char second = at(begin + 1);
  TokenKind kind = TokenKind::punctuation;
  std::size_t end = begin + 1;
  if (is_digit(c) || (c == '.' && is_digit(second))) {
    kind = TokenKind::number;
    end = number_end(begin);
  } else if (is_name_character(c) || (c == '%' && is_name_character(second))) {
    kind = TokenKind::name;
    end = word_end(end);
  } else if (c == '.' && is_name_character(second)) {
    kind = TokenKind::dotted;
    end = modifier_end(begin);
  } else if (c == '"') {
    end = std::min(text_.find_first_of("\"\r\n", end), text_.size());
    kind = at(end) == '"' ? TokenKind::string : TokenKind::unterminated;
    if (kind == TokenKind::string) ++end;
  } else if (begin == text_.size() || (c == '/' && second == '*')) {
    kind = c == '/' ? TokenKind::unterminated : TokenKind::end;
    end = text_.size();
  } else if (static_cast<unsigned char>(c) >= 0x80) {
    end = begin + character_length(text_.substr(begin));
  }
  position_ = end;
  token = {.range = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)},
           .kind = kind,
           .mark = kind == TokenKind::punctuation ? c : '\0',
           .starts_line = starts_line};
}

std::uint32_t Lexer::skip_modifiers() {
  while (at(position_) == '.') position_ = modifier_end(position_);
  return static_cast<std::uint32_t>(position_);
}

std::optional<std::uint64_t> integer_value(std::string_view text) {
  if (text.ends_with('U')) text.remove_suffix(1);
  const char letter = prefix_letter(text);
  if (letter == 'x' || letter == 'b') return read_all<std::uint64_t>(text.substr(2), letter == 'x' ? 16 : 2);
  return read_all<std::uint64_t>(text, text.starts_with('0') ? 8 : 10);
}

std::optional<Literal> read_literal(std::string_view text) {
  if (const auto integer = integer_value(text)) return Literal{.bits = *integer};
  if (const char letter = prefix_letter(text); letter == 'f' || letter == 'd') {
    const auto bits = read_all<std::uint64_t>(text.substr(2), 16);
    if (text.size() != (letter == 'f' ? 10U : 18U) || !bits) return std::nullopt;
    return Literal{.kind = letter == 'f' ? TermKind::single_float : TermKind::double_float, .bits = *bits};
  }
  const auto value = text.find_first_of(".eE") != std::string_view::npos ? read_all<double>(text) : std::nullopt;
  if (!value) return std::nullopt;
  return Literal{.kind = TermKind::double_float, .bits = std::bit_cast<std::uint64_t>(*value)};
}

}  // namespace clptx::lang::ptx
