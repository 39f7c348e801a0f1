#include "languages/features.h"

namespace clptx::lang {

bool matches_loosely(std::string_view typed, std::string_view label) {
  const auto same = [](char a, char b) { return a == b || ((a | 0x20) == (b | 0x20) && a != '_' && !is_digit(a)); };
  std::size_t matched = 0;
  for (std::size_t i = 0; i < label.size() && matched < typed.size(); ++i) {
    const bool starts_word = i == 0 || label[i - 1] == '_';
    if (same(typed[matched], label[i]) && (matched > 0 || starts_word)) ++matched;
  }
  return matched == typed.size();
}

}  // namespace clptx::lang
