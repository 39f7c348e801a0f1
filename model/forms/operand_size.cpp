#include "model/forms/operand_size.h"

#include "model/forms/notation.h"

namespace clptx::forms {
namespace {

/// The number that stands in `word` where a pattern such as "m{m}n{n}k{k}" has `name`, if the word fits the pattern.
std::optional<int> measured(std::string_view pattern, std::string_view word, std::string_view name) {
  std::optional<int> value;
  while (!pattern.empty()) {
    if (!take_prefix(word, take_until(pattern, "{"))) return std::nullopt;
    if (pattern.empty()) break;
    const std::string_view digits = word.substr(0, word.find_first_not_of("0123456789"));
    if (digits.empty()) return std::nullopt;
    if (take_until(pattern, "}") == name) value = number_in(digits);
    word.remove_prefix(digits.size());
  }
  return word.empty() ? value : std::nullopt;
}

/// Adds the word that the value comes from to `basis`.
int factor_value(std::string_view factor, const Reading& reading, Words& basis) {
  if (is_digit(factor.at(0))) return number_in(factor);
  if (factor == "T" || factor == "U" || factor == "V") {
    const std::string_view type = reading.words(kTypeRole).at(factor[0] - 'T');
    add_once(basis, type);
    return form_tables().type(type)->bits;
  }
  for (const Modifier& modifier : reading.modifiers) {
    for (const std::string_view pattern : form_tables().measures) {
      if (const std::optional<int> value = measured(pattern, modifier.word, factor)) {
        add_once(basis, std::string_view(modifier.word));
        return *value;
      }
    }
  }
  throw Error("in the PTX form tables, no modifier of {} measures '{}'", reading.form->opcode, factor);
}

/// From left to right. A quotient is rounded up.
int formula_value(std::string_view formula, const Reading& reading, Words& basis) {
  int value = 1;
  for (char operation = '*';; formula.remove_prefix(1)) {
    const std::string_view factor = formula.substr(0, formula.find_first_of("*/-"));
    const int number = factor_value(factor, reading, basis);
    if (operation == '*') value *= number;
    if (operation == '/') value = (value + number - 1) / number;
    if (operation == '-') value -= number;
    formula.remove_prefix(factor.size());
    if (formula.empty()) return value;
    operation = formula[0];
  }
}

}  // namespace

int size_value(std::string_view formula, const Reading& reading) {
  Words basis;
  return formula_value(formula, reading, basis);
}

void resolve_size(Parameter& parameter, const Reading& reading) {
  if (parameter.lanes == 0) {
    const Words vector = reading.words(kVectorRole);
    parameter.lanes = vector.empty() ? 1 : vector[0].back() - '0';
  }
  if (parameter.size.empty()) return;
  Words basis;
  for (const std::string_view formula : pieces_of(parameter.size, "|"))
    parameter.other_lanes.push_back(formula_value(formula, reading, basis));
  parameter.lanes = parameter.other_lanes.front();
  parameter.other_lanes.erase(parameter.other_lanes.begin());
  parameter.size_basis = join(dotted(basis), " with ");
}

}  // namespace clptx::forms
