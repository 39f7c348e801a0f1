#include "languages/preprocessor/directives.h"

namespace clptx::lang::preprocessor {

std::optional<HeaderName> HeaderName::parse(std::string_view text) {
  const bool is_angled = text.starts_with('<');
  if (!is_angled && !text.starts_with('"')) return std::nullopt;
  const std::size_t end = text.find_first_of(is_angled ? ">\n" : "\"\n", 1);
  if (end == std::string_view::npos || text[end] == '\n') return std::nullopt;
  return HeaderName{.name = std::string(text.substr(1, end - 1)), .is_angled = is_angled};
}

std::optional<HeaderName> Directive::header() const {
  if (name != "include" || tokens.empty()) return std::nullopt;
  return HeaderName::parse({tokens.front().text.begin(), tokens.back().text.end()});
}

Directives::Directives(SharedText text) : text_(std::move(text)) {
  std::vector<std::size_t> counts;
  CLexer lexer(text_->text(), RawStrings::as_strings);
  while (const CToken hash = lexer.next_code()) {
    if (hash.kind != CToken::Kind::directive) continue;
    CToken token = lexer.next_code();
    Directive& directive = directives_.emplace_back(Directive{.span = hash.span(), .name = token.text});
    const std::size_t before = tokens_.size();
    if (token.kind != CToken::Kind::directive_end) token = lexer.next_code();
    for (; token.kind != CToken::Kind::directive_end; token = lexer.next_code()) tokens_.push_back(token);
    directive.span.end = token.begin;
    counts.push_back(tokens_.size() - before);
  }
  Tokens rest = tokens_;
  for (std::size_t i = 0; i < counts.size(); rest = rest.subspan(counts[i++]))
    directives_[i].tokens = rest.first(counts[i]);
}

std::string_view macro_defined_if_missing(std::span<const Directive> directives) {
  if (directives.size() < 2 || directives[1].name != "define") return "";
  const std::string macro(directives[1].macro());
  std::string test(directives[0].name);
  for (const CToken& token : directives[0].tokens) test += token.is('(') || token.is(')') ? "" : token.text;
  return test == "ifndef" + macro || test == "if!defined" + macro ? directives[1].macro() : "";
}

bool starts_include_guard(std::span<const Directive> directives) {
  if (macro_defined_if_missing(directives).empty()) return false;
  // The branch has more directives, or code. A guard has no value but 1.
  const Tokens value = directives[1].tokens.subspan(1);
  const bool is_mark = value.empty() || (value.size() == 1 && value[0].text == "1");
  if (directives.size() == 2 || !is_mark) return false;
  const char* after = directives[1].tokens.back().text.end();
  const std::string_view between(after, directives[2].span.begin - directives[1].tokens.back().end());
  return !directives[2].ends_branch() || CLexer(between).next_code();
}

}  // namespace clptx::lang::preprocessor
