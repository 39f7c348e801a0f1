#include "languages/host/strings/quoting.h"

#include <charconv>

#include "support/c_lexer.h"

namespace clptx::lang::host {
namespace {

using Escapes = Quoting::Escapes;

struct Escape {
  std::size_t length = 1;
  std::string value = "\\";
};

/// What is not ASCII can stand only in the comments and strings of a kernel, where one byte is as good as another.
Escape numbered_escape(std::string_view text, std::size_t first, std::size_t most_digits, int base) {
  constexpr unsigned kLastAscii = 0x7F;
  const std::string_view digits = text.substr(first, most_digits);
  unsigned value = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), value, base).ptr;
  // A terminating zero is not a part of the program.
  return {.length = static_cast<std::size_t>(end - text.data()),
          .value = value == 0 ? "" : std::string(1, value > kLastAscii ? '?' : static_cast<char>(value))};
}

/// `text` starts with a backslash, and has more.
Escape read_escape(std::string_view text, Escapes escapes) {
  constexpr std::string_view kLetters = "abfnrtv\\'\"";
  constexpr std::string_view kValues = "\a\b\f\n\r\t\v\\'\"";
  const char letter = text[1];
  if (const std::size_t splice = splice_length(text); splice > 0 && (escapes == Escapes::c || !contains(" \t", letter)))
    return {escapes == Escapes::rust ? std::min(text.find_first_not_of(kWhiteSpace, 1), text.size()) : splice, ""};
  if (const std::size_t known = kLetters.find(letter); known != std::string_view::npos) return {2, {kValues[known]}};
  if (letter == 'x') return numbered_escape(text, 2, escapes == Escapes::c ? text.size() : 2, 16);
  if (letter >= '0' && letter <= '7') return numbered_escape(text, 1, escapes == Escapes::rust ? 1 : 3, 8);
  if ((letter == 'u' || letter == 'N') && text.substr(2).starts_with('{')) {
    return {.length = std::min(text.find('}'), text.size() - 1) + 1,
            .value = letter == 'u' ? numbered_escape(text, 3, 6, 16).value : "?"};
  }
  if (letter == 'u' || letter == 'U') return numbered_escape(text, 2, letter == 'u' ? 4 : 8, 16);
  return escapes == Escapes::c ? Escape{2, {letter}} : Escape{};
}

/// The preprocessor escapes the backslashes in an argument's own literals. A `\n` outside them ends up as a line break.
void add_stringified(std::string_view source, const Span& span, MappedText& to) {
  const std::string_view text = source.substr(span.begin, span.end - span.begin);
  CLexer lexer(text);
  CToken token = lexer.next();
  for (std::uint32_t at = 0; at < text.size();) {
    while (token && token.begin < at) token = lexer.next();
    const std::uint32_t length = token.begin == at && token.is('\\') && text.substr(at).starts_with("\\n") ? 2 : 1;
    to.add(length == 2 ? "\n" : text.substr(at, 1), {0, span.begin + at, span.begin + at + length});
    at += length;
  }
}

}  // namespace

void add_literal(std::string_view source, const Piece& literal, MappedText& to) {
  const Escapes escapes = literal.quoting.escapes;
  if (escapes == Escapes::stringified) {
    add_stringified(source, literal.span, to);
    return;
  }
  for (std::uint32_t at = literal.span.begin; at < literal.span.end;) {
    const std::string_view rest = source.substr(at, literal.span.end - at);
    const Escape escape = escapes != Escapes::none && rest[0] == '\\' && rest.size() > 1 ? read_escape(rest, escapes)
                                                                                         : Escape{.value = {rest[0]}};
    const auto end = static_cast<std::uint32_t>(at + escape.length);
    to.add(escape.value, {0, at, end});
    at = end;
  }
}

std::optional<std::string> quoted(std::string_view text, const Quoting& quoting) {
  if (quoting.escapes == Escapes::stringified)
    return has_text(text, "#") ? std::nullopt : std::optional<std::string>(text);
  if (quoting.escapes == Escapes::none) {
    const bool may_close = !quoting.closer.empty() && (has_text(text, quoting.closer) ||
                                                       text.ends_with(quoting.closer.back()) || text.ends_with('\\'));
    if (may_close || (!quoting.is_multiline && has_text(text, "\n"))) return std::nullopt;
    return std::string(text);
  }
  const std::string quote = quoting.closer.substr(0, 1);
  const std::string escaped = replace_all(replace_all(text, "\\", "\\\\"), quote, "\\" + quote);
  return quoting.is_multiline ? escaped : replace_all(replace_all(escaped, "\n", "\\n"), "\r", "\\r");
}

}  // namespace clptx::lang::host
