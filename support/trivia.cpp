#include "support/trivia.h"

#include "support/text.h"

namespace clptx {
namespace {

/// The length of the comment or quoted literal that `text` starts with, or 0. One that is left open has no length.
std::size_t inert_length(std::string_view text) {
  if (text.starts_with("/*"))
    return text.find("*/", 2) == std::string_view::npos ? std::string_view::npos : text.find("*/", 2) + 2;
  const bool is_comment = text.starts_with("//");
  if (!is_comment && !text.starts_with('"') && !text.starts_with('\'')) return 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '\\') return std::string_view::npos;
    if (text[i] == '\n' || text[i] == '\r') return i;
    if (!is_comment && text[i] == text.front()) return i + 1;
  }
  return text.size();
}

}  // namespace

std::string without_trivia(std::string_view text, bool starts_line) {
  std::string kept = starts_line ? "\n" : " ";
  while (!text.empty()) {
    const std::size_t inert =
        text.starts_with('\\') ? std::min(text.find('\n'), text.size() - 1) + 1 : inert_length(text);
    if (inert == std::string_view::npos) return kept + std::string(text);
    const std::string_view piece = text.substr(0, std::max<std::size_t>(inert, 1));
    text.remove_prefix(piece.size());
    if (!is_space(piece.front()) && (inert == 0 || piece.front() != '/')) {
      // The mark keeps a line splice apart from the white space after it.
      kept += std::string(piece) + (inert > 0 ? "\1" : "");
    } else if (!is_space(kept.back())) {
      kept += piece == "\n" || piece == "\r" ? '\n' : ' ';
    } else if (piece == "\n" || piece == "\r") {
      kept.back() = '\n';
    }
  }
  return kept;
}

}  // namespace clptx
