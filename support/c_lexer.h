// Splits C, C++, CUDA and OpenCL C into tokens, with no preprocessing. Any bytes will do: a literal or comment that is
// left open ends with its line or with the text.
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

  [[nodiscard]] std::uint32_t end() const { return begin + text.size(); }
  [[nodiscard]] Span span() const { return {.file = 0, .begin = begin, .end = end()}; }
  [[nodiscard]] bool is_string() const { return kind == Kind::string || kind == Kind::raw_string; }
  [[nodiscard]] bool is(char mark) const { return kind == Kind::punctuation && text.front() == mark; }
};

/// The tokens point into `source`. Comments and line splices between tokens are dropped.
std::vector<CToken> c_tokens(std::string_view source);

/// The length of the backslash and line break at the start of `text`, or 0 if it starts with none.
std::size_t splice_length(std::string_view text);

/// What stands between the quotes of a string, or between the parentheses of a raw one.
Span string_content(const CToken& token);

}  // namespace clptx
