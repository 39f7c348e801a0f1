// Cuts PTX into tokens, one at a time. It skips white space, comments and the preprocessor's line markers.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

enum class TokenKind : std::uint8_t {
  end,
  name,
  /// A word with a dot in front: a directive, a modifier or a selector.
  dotted,
  /// With any letters that follow it.
  number,
  string,
  /// One character.
  punctuation,
  /// A comment or a string without its end.
  unterminated,
};

struct Token {
  Range range;
  TokenKind kind = TokenKind::end;
  /// The character, for punctuation; otherwise 0.
  char mark = 0;
  bool starts_line = false;
};

/// A copy goes on by itself, which is how to look ahead.
class Lexer {
 public:
  explicit Lexer(std::string_view text);

  /// Filling the parser's own token is measurably quicker than returning one.
  void read(Token& token);
  Token next() {
    Token token;
    read(token);
    return token;
  }

  void move_to(std::uint32_t offset) { position_ = offset; }

  /// Passes over the modifiers that directly follow the last token, and returns where they end. A dot without a word,
  /// as in half-typed code, counts as one.
  std::uint32_t skip_modifiers();

 private:
  [[nodiscard]] char at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\0'; }
  [[nodiscard]] std::size_t word_end(std::size_t offset) const;
  [[nodiscard]] std::size_t modifier_end(std::size_t offset) const;
  [[nodiscard]] std::size_t number_end(std::size_t offset) const;
  [[nodiscard]] bool is_line_marker(std::size_t offset) const;
  std::size_t blanks_end(std::size_t offset, bool& line_ended) const;

  std::string_view text_;
  std::size_t position_ = 0;
};

struct Literal {
  TermKind kind = TermKind::integer;
  /// Those of the integer, the float or the double.
  std::uint64_t bits = 0;
};

/// Reads an integer in any base, a 0f or 0d bit pattern, or a decimal fraction, without a sign. Empty for other text.
std::optional<Literal> read_literal(std::string_view text);

/// Empty if the text is not an integer literal of 64 bits at most.
std::optional<std::uint64_t> integer_value(std::string_view text);

}  // namespace clptx::lang::ptx
