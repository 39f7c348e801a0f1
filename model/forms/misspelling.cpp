#include "model/forms/misspelling.h"

#include "support/text.h"

namespace clptx::forms {

bool is_misspelling(std::string_view typed, std::string_view meant) {
  if (typed.size() > meant.size() + 2) return false;
  return lower_case(typed) == lower_case(meant) || edit_distance(typed, meant) <= (typed.size() + 2) / 4;
}

bool is_surely_misspelling(std::string_view typed, std::string_view meant) {
  // Among shorter words, and words with digits, many that exist are one letter apart.
  constexpr std::size_t kShortest = 4;
  constexpr std::size_t kShortestWithTwoSlips = 6;
  const Strings typed_parts = split(typed, ":");
  const Strings meant_parts = split(meant, ":");
  return std::ranges::equal(typed_parts, meant_parts, [](const std::string& a, const std::string& b) {
    const std::size_t length = std::max(a.size(), b.size());
    return a == b || (length >= kShortest && std::ranges::none_of(a + b, is_digit) &&
                      edit_distance(a, b) <= (length >= kShortestWithTwoSlips ? 2 : 1));
  });
}

bool has_odd_number(std::string_view word) {
  constexpr unsigned kByte = 8;
  unsigned number = 0;
  for (const char c : std::string(word) + '.') {
    if (!is_digit(c) && number > kByte && number % kByte != 0) return true;
    number = is_digit(c) ? (10 * number) + (c - '0') : 0;
  }
  return false;
}

std::string without_numbers(std::string_view word) {
  std::string pattern;
  for (const char c : word) {
    if (!is_digit(c) || !pattern.ends_with('#')) pattern += is_digit(c) ? '#' : c;
  }
  return pattern;
}

}  // namespace clptx::forms
