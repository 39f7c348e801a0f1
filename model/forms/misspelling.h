// Tells a slip of the keyboard from a word that a later version of PTX might have.
#pragma once

#include <string>
#include <string_view>

namespace clptx::forms {

/// Whether `meant` is near enough to be offered in place of `typed`.
bool is_misspelling(std::string_view typed, std::string_view meant);

/// Whether it is so near that `typed` cannot be a word of its own: .glbal for .global, but not .e5m3 for .e5m2.
bool is_surely_misspelling(std::string_view typed, std::string_view meant);

/// Whether the word has a number that is no width, count or extent, as .s33 has.
bool has_odd_number(std::string_view word);

/// "m#n#k#" for "m16n8k16".
std::string without_numbers(std::string_view word);

}  // namespace clptx::forms
