// Tells the fields that are written with C's own operators, such as `%d`, `%TYPE` and `<size>`, from those operators.
#pragma once

#include "support/c_lexer.h"

namespace clptx::lang::host {

/// The length of the bytes at the start of `text` that are among `bytes`.
inline std::size_t run_of(std::string_view text, std::string_view bytes) {
  return std::min(text.find_first_not_of(bytes), text.size());
}

inline std::size_t word_length(std::string_view text) {
  return std::ranges::find_if_not(text, is_word_char) - text.begin();
}

/// Whether an operator can follow `last`.
bool ends_operand(const CToken& second_last, const CToken& last);

/// The length of the `%d`, `%(name)s` or `%1%` that `text` starts with, or 0.
std::size_t percent_field_length(std::string_view text);

/// Whether `text` starts with a `%(name)s` that cannot be C, as `i%(n)+size` and `i%(uint)s` can.
bool is_named_field(std::string_view text, bool has_left_operand);

/// The length of the `<name>` that `rest` starts with, if no operand is on its left.
std::size_t angled_word_length(std::string_view rest, const CToken& second_last, const CToken& last);

/// PTX has names that start with % and $.
bool shows_ptx(std::string_view text);

/// Whether some % cannot be C's operator: it has no left operand, or a right one that is used nowhere else.
bool shows_percents(std::string_view text);
bool shows_named_percents(std::string_view text);

/// The fields such as `%TYPE`, `%SIZE%` and `<size>`, if one of their kind stands where C's operator cannot.
Strings word_fields(std::string_view text);

}  // namespace clptx::lang::host
