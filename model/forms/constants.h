// Says what a constant means to an instruction that reads it as a table, a selector or fields, by
// specs/ptx/constants.txt.
#pragma once

#include <array>
#include <cstdint>

#include "model/forms/form.h"

namespace clptx::forms {

struct DecodedConstant {
  /// "(a & b) | c", "{a0, a1, b0, b1}", "clamp 31, segment mask 0 (width 32)"
  std::string brief;
  /// A sentence or two.
  std::string explanation;
  /// It has a field with a value that means nothing, or bits outside any field.
  bool is_malformed = false;
};

/// The operands of a mnemonic, which may be unfinished, that have such a meaning. Of several that share one, the first.
Words encoded_operands(std::string_view mnemonic);

bool is_encoded(std::string_view mnemonic, std::string_view operand);
bool is_truth_table(std::string_view mnemonic, std::string_view operand);

/// Nothing unless is_encoded(). The explanation calls operands a, b and c by the names of `inputs`.
std::optional<DecodedConstant> decode_constant(std::string_view mnemonic, std::string_view operand, std::uint64_t value,
                                               const std::array<std::string_view, 3>& inputs = {"a", "b", "c"});

}  // namespace clptx::forms
