// Splits C, C++, CUDA and OpenCL C into tokens, with no preprocessing. PTX has the same comments and strings, so it
// serves there too for jobs that need no more. Any bytes will do: a literal or comment that is left open ends with its
// line or with the text.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "support/span.h"

namespace clptx {

struct CToken {
  enum class Kind : std::uint8_t {
    word,
    number,
    string,
    raw_string,
    character,
    /// A `//` comment is without its line ending.
    comment,
    /// One byte, so "::" is two tokens.
    punctuation,
    /// The "#" that opens a directive, and the empty token at its end.
    directive,
    directive_end,
    /// Empty, and always the last.
    end,
  };

  Kind kind = Kind::end;
  std::uint32_t begin = 0;
  std::string_view text;

  explicit operator bool() const { return kind != Kind::end; }
  [[nodiscard]] std::uint32_t end() const { return begin + text.size(); }
  [[nodiscard]] Span span() const { return {.file = 0, .begin = begin, .end = end()}; }
  [[nodiscard]] bool is_string() const { return kind == Kind::string || kind == Kind::raw_string; }
  [[nodiscard]] bool is(char mark) const { return kind == Kind::punctuation && text.front() == mark; }
};

/// OpenCL C and PTX have no raw strings. With `as_code`, the inner lines of one are split like any others.
enum class RawStrings : std::uint8_t { as_strings, as_code };

/// The tokens point into the source. White space and line splices between them are dropped.
class CLexer {
 public:
  explicit CLexer(std::string_view source, RawStrings raw = RawStrings::as_code)
      : source_(source), at_(source.size() - without_byte_order_mark(source).size()), raw_(raw) {}

  CToken next();
  /// The same, passing over comments.
  CToken next_code();
  /// What follows the last token.
  [[nodiscard]] std::string_view rest() const { return source_.substr(at_); }

 private:
  CToken take(CToken::Kind kind, std::size_t length);
  CToken take_word(std::string_view text);

  std::string_view source_;
  std::size_t at_;
  RawStrings raw_;
  bool starts_line_ = true;
  bool in_directive_ = false;
};

/// All the tokens of a C++ source but its comments.
std::vector<CToken> c_tokens(std::string_view source);

/// The length of the backslash and line break at the start of `text`, or 0 if it starts with none.
std::size_t splice_length(std::string_view text);

/// What stands between the quotes of a string, or between the parentheses of a raw one.
Span string_content(const CToken& token);

}  // namespace clptx
