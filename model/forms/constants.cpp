#include "model/forms/constants.h"

#include <fmt/format.h>

#include "model/forms/bitwise.h"
#include "model/forms/notation.h"
#include "model/forms/operand_table.h"

extern "C" const char clptx_ptx_constants_begin[], clptx_ptx_constants_end[];

namespace clptx::forms {
namespace {

const OperandTable& encoding_table() {
  static const OperandTable table({clptx_ptx_constants_begin, clptx_ptx_constants_end});
  return table;
}

DecodedConstant decode_bytes(std::string_view line, std::uint64_t value,
                             const std::array<std::string_view, 3>& inputs) {
  constexpr unsigned kSignBit = 8;
  const Words patterns = pieces_of(line.substr(std::string_view("bytes").size()), " ");
  std::uint64_t selector = patterns.empty() ? value : bitwise_value(patterns[value % patterns.size()]).value_or(0);
  Strings names;
  Strings phrases;
  for (int i = 0; i < 4; ++i, selector >>= 4U) {
    const std::uint64_t byte = selector % 4;
    const std::uint64_t source = (selector / 4) % 2;
    const bool is_sign = (selector & kSignBit) != 0;
    const std::string name = fmt::format("{}{}", source == 0 ? 'a' : 'b', byte);
    names.push_back(is_sign ? "sign(" + name + ")" : name);
    phrases.push_back(fmt::format("{}byte {} of {}", is_sign ? "the sign of " : "", byte, inputs.at(source)));
  }
  return {.brief = "{" + join(names, ", ") + "}",
          .explanation = fmt::format("From its lowest byte up, the result has {}.", join_prose(phrases, "and"))};
}

/// Adds the field that the line describes, and removes its bits from `value`.
void decode_field(std::string_view line, std::uint64_t& value, Strings& fields, bool& is_malformed) {
  const int first = number_in(take_until(line, ".."));
  const int width = number_in(take_until(line, " ")) - first + 1;
  std::string_view label = take_until(line, " ; ");
  const std::uint64_t number = (value >> first) % (std::uint64_t{1} << width);
  value -= number << first;
  const bool is_flag = width == 1 && line.empty();
  if ((take_question_mark(label) || is_flag) && number == 0) return;
  if (is_flag) {
    fields.emplace_back(label);
  } else if (line.empty() || take_prefix(line, "*")) {
    fields.push_back(fmt::format("{} {}", label, number * (line.empty() ? 1 : number_in(line))));
  } else {
    std::string name;
    for (std::string_view entry : pieces_of(line, "|")) {
      if (take_prefix(entry, fmt::format("{}=", number))) name = entry;
    }
    is_malformed = is_malformed || name.empty();
    fields.push_back(fmt::format("{} {}", label, name.empty() ? fmt::format("{} (no usual value)", number) : name));
  }
}

DecodedConstant decode_fields(Words lines, std::uint64_t value) {
  std::ranges::sort(lines, {}, number_in);
  DecodedConstant decoded;
  Strings fields;
  for (const std::string_view line : lines) decode_field(line, value, fields, decoded.is_malformed);
  if (value != 0) fields.push_back(fmt::format("{:#x} outside any field", value));
  decoded.is_malformed = decoded.is_malformed || value != 0;
  decoded.brief = join(fields, ", ");
  decoded.explanation = fmt::format("Its fields are: {}.", decoded.brief);
  return decoded;
}

}  // namespace

Words encoded_operands(std::string_view mnemonic) {
  Words operands;
  for (const OperandSection& section : encoding_table().sections) {
    if (section.applies_to(mnemonic)) add_once(operands, section.operands.front());
  }
  return operands;
}

bool is_encoded(std::string_view mnemonic, std::string_view operand) {
  return !encoding_table().lines(mnemonic, operand).empty();
}

bool is_truth_table(std::string_view mnemonic, std::string_view operand) {
  return contains(encoding_table().lines(mnemonic, operand), "truth-table");
}

std::optional<DecodedConstant> decode_constant(std::string_view mnemonic, std::string_view operand, std::uint64_t value,
                                               const std::array<std::string_view, 3>& inputs) {
  const Words lines = encoding_table().lines(mnemonic, operand);
  if (lines.empty()) return std::nullopt;
  if (lines.back().starts_with("bytes")) return decode_bytes(lines.back(), value, inputs);
  if (!is_truth_table(mnemonic, operand)) return decode_fields(lines, value);
  const auto table = static_cast<std::uint8_t>(value);
  return DecodedConstant{
      .brief = shortest_expression(table),
      .explanation = fmt::format("This truth table computes {}.", shortest_expression(table, inputs))};
}

}  // namespace clptx::forms
