#include "device/run/c_text.h"

namespace clptx::run {
namespace {

/// The length of the comment or quoted literal that `text` starts with, or 1.
std::size_t opaque_length(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (text.front() != '"' && text.front() != '\'') return 1;
  std::size_t end = 1;
  while (end < text.size() && text[end] != text.front()) end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

/// Any other statement's braces are those of an initialiser.
bool can_end_in_block(std::string_view statement) {
  statement = trim(statement);
  return statement.starts_with('{') || contains(Strings{"if", "else", "for", "while", "switch"}, word_at(statement, 0));
}

}  // namespace

std::pair<std::string_view, std::string_view> split_last_statement(std::string_view text) {
  std::size_t next_begin = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    const std::size_t length = opaque_length(text.substr(at));
    at += length;
    if (has_text("([{", {&c, 1})) ++depth;
    if (has_text(")]}", {&c, 1})) --depth;
    const bool is_comment = c == '/' && length > 1;
    if (depth == 0 && (c == ';' || (c == '}' && can_end_in_block(text.substr(next_begin))))) {
      next_begin = at;
    } else if (!is_space(c) && !is_comment) {
      begin = next_begin;
      end = at;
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
