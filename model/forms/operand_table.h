// Tables that say more about particular operands than the form tables do: specs/ptx/constants.txt and fragments.txt.
// A heading names opcodes, operands and modifiers, and the indented lines below it are for the table's user to read.
#pragma once

#include "model/forms/form.h"

namespace clptx::forms {

struct OperandSection {
  Words opcodes;
  Words operands;
  /// A mnemonic must meet each, as "f16|!tf32|row.col".
  Words conditions;
  Words lines;

  /// The mnemonic may be unfinished.
  [[nodiscard]] bool applies_to(std::string_view mnemonic) const;
};

struct OperandTable {
  /// It points into `text`.
  explicit OperandTable(std::string_view text);

  /// Of every section that applies, in order.
  [[nodiscard]] Words lines(std::string_view mnemonic, std::string_view operand) const;

  std::vector<OperandSection> sections;
};

}  // namespace clptx::forms
