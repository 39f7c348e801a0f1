#include "languages/host/strings/template_file.h"

#include "languages/host/strings/template_syntax.h"
#include "support/c_lexer.h"

namespace clptx::lang::host {
namespace {

/// Where the quote is that a semicolon follows, or else the end.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"');
  while (at < text.size() && !trim(text.substr(at + 1, 8)).starts_with(';')) at = text.find('"', at + 1);
  return std::min(at, text.size());
}

/// The contents of each `name = "`, with lines of code after it, up to `";`. C has no such literal.
std::vector<Span> multiline_strings(std::string_view source) {
  std::vector<Span> found;
  std::size_t start = 0;
  CToken last;
  for (CLexer lexer(source); const CToken token = lexer.next_code(); last = token) {
    if (!last.is('=') || trim(token.text) != "\"") continue;
    const std::size_t begin = start + token.begin + 1;
    const std::size_t end = begin + closing_quote(source.substr(begin));
    if (end == source.size()) break;
    found.push_back({0, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)});
    start = end + 1;
    lexer = CLexer(source.substr(start));
  }
  return found;
}

}  // namespace

std::optional<Span> template_sign(std::string_view source) {
  const std::vector<Span> strings = has_text(source, "\";") ? multiline_strings(source) : std::vector<Span>();
  return strings.empty() ? first_sure_mark(source) : Span{0, strings.front().begin - 1, strings.front().begin};
}

HostSource read_template_file(std::string_view source) {
  HostSource found;
  for (const Span& string : multiline_strings(source)) {
    const Quoting quoting{.escapes = Quoting::Escapes::c, .closer = "\"", .is_multiline = true};
    found.strings.push_back({.pieces = {{.span = string, .quoting = quoting}}});
  }
  if (!found.strings.empty()) return found;
  const Span whole{0, static_cast<std::uint32_t>(source.size() - without_byte_order_mark(source).size()),
                   static_cast<std::uint32_t>(source.size())};
  found.strings.push_back({.pieces = {{.span = whole, .quoting = {.is_multiline = true}}}});
  return found;
}

}  // namespace clptx::lang::host
