#include "model/forms/operand_table.h"

#include "model/forms/notation.h"

namespace clptx::forms {
namespace {

/// Whether the modifiers have the dotted words of `wanted` in that order, or lack them if it begins with "!".
bool meets_alternative(std::string_view modifiers, std::string_view wanted) {
  const bool is_negated = take_prefix(wanted, "!");
  std::string_view next = take_until(wanted, ".");
  while (!modifiers.empty() && !next.empty()) {
    if (take_until(modifiers, ".") == next) next = take_until(wanted, ".");
  }
  return next.empty() != is_negated;
}

}  // namespace

bool OperandSection::applies_to(std::string_view mnemonic) const {
  if (!contains(opcodes, take_until(mnemonic, "."))) return false;
  return std::ranges::all_of(conditions, [&](std::string_view condition) {
    bool is_met = false;
    while (!is_met && !condition.empty()) is_met = meets_alternative(mnemonic, take_until(condition, "|"));
    return is_met;
  });
}

OperandTable::OperandTable(std::string_view text) {
  for (std::string_view line : split_lines(text)) {
    if (line.starts_with(' ')) {
      sections.back().lines.push_back(trim(line));
    } else if (!line.empty() && line[0] != '#') {
      sections.push_back({.opcodes = pieces_of(take_until(line, " "), "|"),
                          .operands = pieces_of(take_until(line, " "), "|"),
                          .conditions = pieces_of(line, " ")});
    }
  }
}

Words OperandTable::lines(std::string_view mnemonic, std::string_view operand) const {
  Words found;
  for (const OperandSection& section : sections) {
    if (contains(section.operands, operand) && section.applies_to(mnemonic)) append(found, section.lines);
  }
  return found;
}

}  // namespace clptx::forms
