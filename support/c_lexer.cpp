#include "support/c_lexer.h"

#include <array>
#include <string>

#include "support/text.h"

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

class CLexer {
 public:
  explicit CLexer(std::string_view source)
      : source_(source), at_(source.size() - without_byte_order_mark(source).size()) {}

  std::vector<CToken> run() && {
    while (at_ < source_.size()) {
      if (is_line_break(source_[at_])) end_line();
      if (!skip_blank()) read_token();
    }
    end_line();
    emit(CToken::Kind::end, 0);
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] std::string_view rest() const { return source_.substr(at_); }

  void emit(CToken::Kind kind, std::size_t length) {
    tokens_.push_back({.kind = kind, .begin = static_cast<std::uint32_t>(at_), .text = source_.substr(at_, length)});
    at_ += tokens_.back().text.size();
  }

  void end_line() {
    if (in_directive_) emit(CToken::Kind::directive_end, 0);
    in_directive_ = false;
    starts_line_ = true;
  }

  bool skip_blank() {
    const std::size_t start = at_;
    const char c = source_[at_];
    if (c == '/' && rest().starts_with("//")) {
      while (at_ < source_.size() && !is_line_break(source_[at_]))
        at_ += std::max<std::size_t>(splice_length(rest()), 1);
    } else if (c == '/' && rest().starts_with("/*")) {
      at_ = std::min(source_.find("*/", at_ + 2), source_.size() - 2) + 2;
    } else {
      at_ += is_space(c) ? 1 : splice_length(rest());
    }
    return at_ > start;
  }

  void read_token() {
    const std::string_view text = rest();
    const bool is_first = std::exchange(starts_line_, false);
    if (text[0] == '#' && is_first) {
      in_directive_ = true;
      emit(CToken::Kind::directive, 1);
    } else if (text[0] == '"' || text[0] == '\'') {
      const std::size_t close = closing_quote(text);
      emit(text[0] == '"' ? CToken::Kind::string : CToken::Kind::character,
           close + (text.substr(close).starts_with(text[0]) ? 1 : 0));
    } else if (is_c_name_char(text[0])) {
      read_word(text);
    } else {
      emit(CToken::Kind::punctuation, 1);
    }
  }

  void read_word(std::string_view text) {
    static constexpr std::array<std::string_view, 5> kRawPrefixes{"R", "LR", "uR", "UR", "u8R"};
    const bool is_number = is_digit(text[0]);
    std::size_t length = 1;
    while (length < text.size() && (is_c_name_char(text[length]) || (is_number && text[length] == '\''))) ++length;
    const std::string closer = text[length - 1] == 'R' && contains(kRawPrefixes, text.substr(0, length))
                                   ? raw_string_closer(text.substr(length))
                                   : "";
    if (closer.empty()) {
      emit(is_number ? CToken::Kind::number : CToken::Kind::word, length);
    } else {
      const std::size_t close = text.find(closer, length + closer.size());
      emit(CToken::Kind::raw_string, close == std::string_view::npos ? close : close + closer.size());
    }
  }

  std::string_view source_;
  std::size_t at_;
  std::vector<CToken> tokens_;
  bool starts_line_ = true;
  bool in_directive_ = false;
};

}  // namespace

std::vector<CToken> c_tokens(std::string_view source) { return CLexer(source).run(); }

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
