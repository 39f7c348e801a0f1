#include "device/run/literal_instruction.h"

#include "device/run/semantics.h"
#include "languages/ptx/syntax/lexer.h"
#include "model/numbers/operations.h"

namespace clptx::run {
namespace {

Bits register_value(std::string_view text, const Register& held) {
  const NumberType& type = held.type;
  if (type.name == "pred") {
    const bool is_negated = text.starts_with('!');
    const std::string_view word = text.substr(is_negated ? 1 : 0);
    if (!contains(Strings{"0", "1", "0x0", "0x1", "false", "true"}, word))
      throw Error("a predicate is 0 or 1, not '{}'", text);
    return (word.ends_with('1') || word == "true") != is_negated ? 1 : 0;
  }
  if (type.width == 1) return parse_literal(text, type.format);
  const Strings lanes = split(text, "{},");
  if (lanes.size() == 1 && lower_case(text).starts_with("0x") && !has_text(lower_case(text), "p"))
    return parse_literal(text, numbers::ScalarType{type.name, numbers::ScalarType::Kind::unsigned_integer, held.bits});
  if (std::ssize(lanes) != type.width)
    throw Error("write a value of .{} as bits, or as {} numbers in braces with the lowest first", type.name,
                type.width);
  Bits bits = 0;
  for (int i = 0; i < type.width; ++i) bits |= parse_literal(lanes[i], type.format) << (i * held.element_bits());
  return bits;
}

std::size_t count_results(const forms::Reading& reading) {
  return std::ranges::count(reading.parameters, forms::Access::write, &forms::Parameter::access);
}

bool names_destination(std::string_view operand) {
  if (operand.starts_with('{')) operand.remove_prefix(1);
  const std::string word = lower_case(operand);
  const bool is_value = contains(Strings{"inf", "infinity", "nan", "true", "false"}, word.substr(0, word.find(','))) ||
                        forms::form_tables().special_register(operand.substr(0, operand.find('.'))) != nullptr;
  return !word.empty() && !is_value && !is_digit(word[0]) &&
         (is_word_char(word[0]) || word[0] == '%' || word[0] == '$');
}

LiteralInstruction with_operands(const std::string& mnemonic, const forms::Reading& reading, const Strings& sources) {
  LiteralInstruction instruction{.mnemonic = mnemonic,
                                 .reading = reading,
                                 .registers = registers_of(reading, count_results(reading) + sources.size())};
  std::size_t lane = 0;
  for (Register& held : instruction.registers) {
    instruction.values.push_back(0);
    if (held.is_result) continue;
    const forms::Parameter& parameter = reading.parameters[held.operand];
    std::string text = sources.at(held.operand - count_results(reading));
    if (parameter.lanes > 1) {
      const Strings lanes = split(text, "{},");
      if (std::ssize(lanes) != parameter.lanes) throw Error("{} is {} values in braces", held.name, parameter.lanes);
      text = lanes[lane];
      lane = (lane + 1) % lanes.size();
    }
    if (forms::form_tables().special_register(std::string_view(text).substr(0, text.find('.'))) != nullptr) {
      held.immediate = text;
      continue;
    }
    instruction.values.back() = register_value(text, held);
    if (parameter.shape == forms::Shape::constant) held.immediate = std::to_string(instruction.values.back());
  }
  return instruction;
}

}  // namespace

std::vector<Bits> LiteralInstruction::sources() const {
  std::vector<Bits> found;
  for (std::size_t i = 0; i < registers.size(); ++i) {
    if (!registers[i].is_result) found.push_back(values[i]);
  }
  return found;
}

// PTX's parser would refuse operands such as `inf` and 0x1p-3, so only its lexer serves.
std::pair<std::string, Strings> split_instruction(std::string_view text) {
  lang::ptx::Lexer lexer(text);
  const std::size_t begin = lexer.next().range.begin;
  const std::string mnemonic(text.substr(begin, lexer.skip_modifiers() - begin));
  Strings operands;
  int depth = 0;
  for (auto token = lexer.next(); token.kind != lang::ptx::TokenKind::end; token = lexer.next()) {
    if (token.mark == ';' && lexer.next().kind == lang::ptx::TokenKind::end) break;
    if (token.mark == ';') throw Error("eval takes one PTX instruction; put several in a kernel for 'clptx run'");
    if (token.mark == '{' || token.mark == '}') depth += token.mark == '{' ? 1 : -1;
    if (operands.empty()) operands.emplace_back();
    if (token.mark == ',' && depth == 0) {
      operands.emplace_back();
    } else {
      operands.back() += text.substr(token.range.begin, token.range.end - token.range.begin);
    }
  }
  if (!operands.empty() && names_destination(operands.front())) operands.erase(operands.begin());
  return {mnemonic, operands};
}

std::vector<forms::Reading> legal_readings(const std::string& mnemonic, const forms::Platform& platform) {
  const forms::Match found = forms::match(mnemonic, platform);
  if (found.fault) {
    const auto& repairs = found.fault->repairs;
    throw Error("{}{}", found.fault->message, repairs.empty() ? "" : ". Try " + repairs.front().mnemonic);
  }
  return found.readings;
}

LiteralInstruction read_instruction(const std::string& mnemonic, const Strings& sources,
                                    const forms::Platform& platform) {
  Strings expected;
  for (const forms::Reading& reading : legal_readings(mnemonic, platform)) {
    const std::size_t results = count_results(reading);
    if (results == 0) throw Error("it has no result; put it in a kernel for 'clptx run'");
    const std::size_t most = reading.parameters.size() - results;
    const std::size_t optional = std::ranges::count(reading.parameters, true, &forms::Parameter::optional);
    if (sources.size() <= most && sources.size() + optional >= most) return with_operands(mnemonic, reading, sources);
    add_once(expected, counted(most, "source operand"));
  }
  throw Error("it takes {}, not {}", join_prose(expected, "or"), sources.size());
}

EvaluatedVariant results_of(const LiteralInstruction& instruction) {
  EvaluatedVariant variant{.name = instruction.mnemonic};
  for (std::size_t i = 0; i < instruction.registers.size(); ++i) {
    const Register& held = instruction.registers[i];
    if (!held.is_result) continue;
    if (i == 0 || held.name != instruction.registers[i - 1].name)
      variant.values.push_back({.name = i == 0 ? "" : held.name, .type = held.type.name, .format = held.type.format});
    for (int lane = 0; lane < held.type.width; ++lane)
      variant.values.back().bits.emplace_back(held.element(instruction.values[i], lane));
  }
  return variant;
}

Strings exact_texts(const LiteralInstruction& instruction) {
  std::vector<std::vector<Exact>> sources;
  Format format;
  for (std::size_t i = 0; i < instruction.registers.size(); ++i) {
    const Register& held = instruction.registers[i];
    if (held.is_result || held.name == "rbits" || held.name == "scale") continue;
    format = held.type.format;
    sources.emplace_back();
    for (int lane = 0; lane < held.type.width; ++lane)
      sources.back().push_back(value_of_bits(held.element(instruction.values[i], lane), format));
  }
  Strings texts;
  const numbers::Operation* operation = numbers::find_operation(ptx_semantics(instruction.opcode()).operation, format);
  if (operation == nullptr) {
    // A conversion packs its first source into the highest bits.
    std::ranges::reverse(sources);
    for (const std::vector<Exact>& source : sources)
      std::ranges::transform(source, std::back_inserter(texts), full_text);
    return texts;
  }
  for (std::size_t lane = 0; lane < sources.at(0).size(); ++lane) {
    const auto operand = [&](std::size_t i) { return i < sources.size() ? sources[i].at(lane) : 0; };
    texts.push_back(
        full_text(operation->mpfr({.x = operand(0), .y = operand(1), .z = operand(2), .format = format})[0]));
  }
  return texts;
}

}  // namespace clptx::run
