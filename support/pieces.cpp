#include "support/pieces.h"

#include "support/text.h"

namespace clptx {
namespace {

std::size_t quotation_length(std::string_view text) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '\n' || text[i] == '\r') return i;
    if (text[i] == text.front()) return i + 1;
    if (text[i] == '\\' && i + 1 < text.size() && !is_space(text[i + 1])) ++i;
  }
  return text.size();
}

std::size_t word_length(std::string_view text) {
  // 1'000 is one number in C++.
  const bool is_number = is_digit(text.front());
  return std::ranges::find_if(text, [&](char c) { return !is_word_char(c) && (!is_number || c != '\''); }) -
         text.begin();
}

Piece first_piece(std::string_view text) {
  if (text.starts_with("//")) return {Piece::Kind::comment, text.substr(0, text.find_first_of("\r\n"))};
  if (text.starts_with("/*"))
    return {Piece::Kind::comment, text.substr(0, std::min(text.find("*/", 2), text.size()) + 2)};
  if (text.front() == '"' || text.front() == '\'') return {Piece::Kind::quoted, text.substr(0, quotation_length(text))};
  if (is_word_char(text.front())) return {Piece::Kind::word, text.substr(0, word_length(text))};
  return {Piece::Kind::punctuation, text.substr(0, 1)};
}

}  // namespace

std::optional<Piece> take_piece(std::string_view& rest) {
  rest.remove_prefix(std::min(rest.find_first_not_of(kWhiteSpace), rest.size()));
  if (rest.empty()) return std::nullopt;
  const Piece piece = first_piece(rest);
  rest.remove_prefix(piece.text.size());
  return piece;
}

}  // namespace clptx
