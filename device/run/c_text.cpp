#include "device/run/c_text.h"

#include "support/c_lexer.h"

namespace clptx::run {

std::pair<std::string_view, std::string_view> split_last_statement(std::string_view text) {
  // Any other statement's braces are those of an initialiser.
  static const Strings can_end_in_block{"{", "if", "else", "for", "while", "switch"};
  std::size_t next_begin = 0;
  std::string_view first_token;
  std::size_t begin = 0;
  std::size_t end = 0;
  int depth = 0;
  CLexer lexer(text);
  while (const CToken token = lexer.next_code()) {
    if (first_token.empty()) first_token = token.text;
    if (token.is('(') || token.is('[') || token.is('{')) ++depth;
    if (token.is(')') || token.is(']') || token.is('}')) --depth;
    if (depth == 0 && (token.is(';') || (token.is('}') && contains(can_end_in_block, first_token)))) {
      next_begin = token.end();
      first_token = {};
    } else {
      begin = next_begin;
      end = token.end();
    }
  }
  return {text.substr(0, begin), text.substr(begin, end - begin)};
}

std::string edited_text(const Sources& sources, Span span, std::vector<Edit> edits) {
  std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.span.begin; });
  std::string text;
  for (const Edit& edit : edits) {
    if (!span.covers(edit.span)) continue;
    text += sources.text({.file = span.file, .begin = span.begin, .end = edit.span.begin});
    text += edit.text;
    span.begin = edit.span.end;
  }
  return text.append(sources.text(span));
}

}  // namespace clptx::run
