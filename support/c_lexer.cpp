#include "support/c_lexer.h"

#include <array>
#include <string>

namespace clptx {
namespace {

constexpr bool is_line_break(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_c_name_char(char c) { return is_word_char(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80; }

/// For `"tag(`, the `)tag"` that ends the raw string. Empty if `text` does not start so.
std::string raw_string_closer(std::string_view text) {
  constexpr std::size_t kLongestOpener = 18;
  const std::size_t open = text.substr(0, kLongestOpener).find_first_of("(\"\\ \r\n", 1);
  if (!text.starts_with('"') || open == std::string_view::npos || text[open] != '(') return "";
  return ')' + std::string(text.substr(1, open - 1)) + '"';
}

/// Where the quote that closes `text`'s first is, or else where its line ends.
std::size_t closing_quote(std::string_view text) {
  bool escaped = false;
  std::size_t at = 1;
  while (at < text.size()) {
    if (const std::size_t splice = splice_length(text.substr(at)); splice > 0) {
      at += splice;
      continue;
    }
    if (is_line_break(text[at]) || (text[at] == text[0] && !escaped)) break;
    escaped = !escaped && text[at] == '\\';
    ++at;
  }
  return at;
}

std::size_t comment_length(std::string_view text) {
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (!text.starts_with("//")) return 0;
  std::size_t at = 2;
  while (at < text.size() && !is_line_break(text[at]))
    at += text[at] == '\\' ? std::max<std::size_t>(splice_length(text.substr(at)), 1) : 1;
  return at;
}

}  // namespace

CToken CLexer::take(CToken::Kind kind, std::size_t length) {
  const CToken token{.kind = kind, .begin = static_cast<std::uint32_t>(at_), .text = source_.substr(at_, length)};
  at_ += token.text.size();
  return token;
}

CToken CLexer::take_word(std::string_view text) {
  static constexpr std::array<std::string_view, 5> kRawPrefixes{"R", "LR", "uR", "UR", "u8R"};
  const bool is_number = is_digit(text[0]);
  std::size_t length = 1;
  while (length < text.size() && (is_c_name_char(text[length]) || (is_number && text[length] == '\''))) ++length;
  const bool may_be_raw =
      raw_ == RawStrings::as_strings && text[length - 1] == 'R' && contains(kRawPrefixes, text.substr(0, length));
  const std::string closer = may_be_raw ? raw_string_closer(text.substr(length)) : "";
  if (closer.empty()) return take(is_number ? CToken::Kind::number : CToken::Kind::word, length);
  const std::size_t close = text.find(closer, length + closer.size());
  return take(CToken::Kind::raw_string, close == std::string_view::npos ? close : close + closer.size());
}

CToken CLexer::next() {
  for (std::size_t blank = 1; blank > 0; at_ += blank) {
    if (at_ == source_.size() || is_line_break(source_[at_])) {
      starts_line_ = true;
      if (std::exchange(in_directive_, false)) return take(CToken::Kind::directive_end, 0);
      if (at_ == source_.size()) return take(CToken::Kind::end, 0);
    }
    blank = is_space(source_[at_]) ? 1 : splice_length(rest());
  }
  const std::string_view text = rest();
  if (const std::size_t length = text[0] == '/' ? comment_length(text) : 0; length > 0)
    return take(CToken::Kind::comment, length);
  if (std::exchange(starts_line_, false) && text[0] == '#') {
    in_directive_ = true;
    return take(CToken::Kind::directive, 1);
  }
  if (text[0] != '"' && text[0] != '\'')
    return is_c_name_char(text[0]) ? take_word(text) : take(CToken::Kind::punctuation, 1);
  const std::size_t close = closing_quote(text);
  return take(text[0] == '"' ? CToken::Kind::string : CToken::Kind::character,
              close + (text.substr(close).starts_with(text[0]) ? 1 : 0));
}

CToken CLexer::next_code() {
  CToken token = next();
  while (token.kind == CToken::Kind::comment) token = next();
  return token;
}

std::vector<CToken> c_tokens(std::string_view source) {
  CLexer lexer(source, RawStrings::as_strings);
  std::vector<CToken> tokens{lexer.next_code()};
  while (tokens.back()) tokens.push_back(lexer.next_code());
  return tokens;
}

std::size_t splice_length(std::string_view text) {
  if (text.empty() || text[0] != '\\') return 0;
  // Compilers forgive blanks after the backslash.
  const std::size_t at = text.find_first_not_of(" \t", 1);
  if (at == std::string_view::npos || !is_line_break(text[at])) return 0;
  return at + (text.substr(at).starts_with("\r\n") ? 2 : 1);
}

Span string_content(const CToken& token) {
  std::size_t first = 1;
  std::size_t last = 0;
  if (token.kind == CToken::Kind::raw_string) {
    const std::string closer = raw_string_closer(token.text.substr(token.text.find('"')));
    first = token.text.find('(') + 1;
    last = token.text.size() - (token.text.substr(first).ends_with(closer) ? closer.size() : 0);
  } else {
    last = closing_quote(token.text);
  }
  return {.file = 0,
          .begin = static_cast<std::uint32_t>(token.begin + first),
          .end = static_cast<std::uint32_t>(token.begin + last)};
}

}  // namespace clptx
