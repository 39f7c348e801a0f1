#include "languages/opencl/analysis/trivia.h"

#include "support/c_lexer.h"

namespace clptx::lang::opencl {

std::string without_trivia(std::string_view text, bool starts_line) {
  std::string kept = starts_line ? "\n" : " ";
  const auto add_trivia = [&](std::string_view trivia, bool is_plain, bool ends_line) {
    // The mark keeps a line splice apart from the white space after it.
    if (!is_plain) kept.append(trivia).push_back('\1');
    if (!is_space(kept.back())) kept += ' ';
    if (ends_line) kept.back() = '\n';
  };
  CLexer lexer(text);
  for (std::size_t copied = 0; copied < text.size();) {
    const CToken token = lexer.next();
    const std::string_view gap = text.substr(copied, token.begin - copied);
    if (!gap.empty()) add_trivia(gap, trim(gap).empty(), gap.find_first_of("\r\n") != std::string_view::npos);
    if (token.kind == CToken::Kind::comment) {
      add_trivia(token.text, token.end() < text.size() && !has_text(token.text, "\\"), false);
    } else {
      kept += token.text;
    }
    copied = token.end();
  }
  return kept;
}

}  // namespace clptx::lang::opencl
