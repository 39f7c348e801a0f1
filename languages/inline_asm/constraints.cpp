#include "languages/inline_asm/constraints.h"

#include <charconv>

#include "support/text.h"

namespace clptx::lang::inline_asm {

Constraint::Constraint(std::string_view text)
    : is_write_only(has_text(text, "=")),
      is_read_write(has_text(text, "+")),
      is_early_clobber(has_text(text, "&")),
      letters(trim(text.substr(std::min(text.find_first_not_of("=+&% "), text.size())))) {
  std::uint32_t number = 0;
  if (std::from_chars(letters.data(), letters.data() + letters.size(), number).ec == std::errc()) tied_to = number;
  for (const ConstraintLetter& known : kConstraintLetters) {
    if (letters.size() == 1 && letters.front() == known.letter) letter = &known;
  }
}

}  // namespace clptx::lang::inline_asm
