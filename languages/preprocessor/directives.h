#pragma once

#include <optional>
#include <span>

#include "support/c_lexer.h"
#include "support/line_index.h"

namespace clptx::lang::preprocessor {

using Tokens = std::span<const CToken>;

inline bool is_asm_keyword(const CToken& token) {
  return token.text == "asm" || token.text == "__asm__" || token.text == "__asm";
}

/// What an `#include` asks for.
struct HeaderName {
  std::string name;
  bool is_angled = false;

  /// Reads `"a.h"` or `<a.h>` from the start of `text`.
  static std::optional<HeaderName> parse(std::string_view text);
};

struct Directive {
  /// From the "#" to the end of its line.
  Span span;
  std::string_view name;
  /// Those after the name.
  Tokens tokens;

  [[nodiscard]] bool opens_conditional() const { return name.starts_with("if"); }
  /// It is `#elif`, `#else`, `#endif` or the like.
  [[nodiscard]] bool ends_branch() const { return name.starts_with("el") || name == "endif"; }
  /// The macro of a `#define`, `#undef` or `#ifdef`.
  [[nodiscard]] std::string_view macro() const { return tokens.empty() ? "" : tokens.front().text; }
  /// For a `#define`.
  [[nodiscard]] bool has_parameters() const {
    return tokens.size() > 1 && tokens[1].is('(') && tokens[1].begin == tokens[0].end();
  }
  /// Nothing unless it is an `#include` whose name is written out.
  [[nodiscard]] std::optional<HeaderName> header() const;
};

/// The directives of one text, in all its branches.
class Directives {
 public:
  explicit Directives(SharedText text);
  Directives(const Directives&) = delete;
  Directives& operator=(const Directives&) = delete;

  [[nodiscard]] const SharedText& text() const { return text_; }
  [[nodiscard]] std::span<const Directive> all() const { return directives_; }

 private:
  SharedText text_;
  std::vector<CToken> tokens_;
  std::vector<Directive> directives_;
};

/// The macro that the first directive tests, if that is `#ifndef X` or `#if !defined(X)`, and the next is `#define X`.
std::string_view macro_defined_if_missing(std::span<const Directive> directives);

/// The same, unless the branch ends with that definition, which then only gives the macro a default value.
bool starts_include_guard(std::span<const Directive> directives);

}  // namespace clptx::lang::preprocessor
