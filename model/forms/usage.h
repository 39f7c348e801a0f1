// The tables seen from a modifier: which instructions take it, with which types, and whether they can do without.
#pragma once

#include "model/forms/form.h"

namespace clptx::forms {

enum class Necessity : std::uint8_t {
  optional,
  /// It or another word of its role must be there.
  one_of_role,
  required,
};

struct Usage {
  std::string_view word;
  std::string_view role;
  std::string_view opcode;
  /// The opcode with the rest of its name, and with .approx or another rounding that leaves no choice: "cp.async.bulk".
  std::string instruction;
  Words types;
  Necessity necessity = Necessity::optional;
};

/// One for each word, instruction and list of types that go together in some legal mnemonic of the opcode.
std::vector<Usage> usages_in(std::string_view opcode);

/// The opcodes that take the word in some legal mnemonic, sorted.
Words opcodes_taking(std::string_view word);

}  // namespace clptx::forms
