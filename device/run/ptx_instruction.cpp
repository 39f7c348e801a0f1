#include "device/run/ptx_instruction.h"

#include <map>

#include "languages/ptx/syntax/lexer.h"
#include "support/error.h"

namespace clptx::run {
namespace {

NumberType register_type(const forms::Parameter& parameter) {
  if (const auto type = ptx_packed_type(parameter.type)) return *type;
  const forms::Type* declared = forms::form_tables().type(parameter.type);
  auto bits = declared == nullptr ? std::nullopt : ptx_number_type(fmt::format("b{}", declared->bits));
  if (!bits) throw Error("its operand {} has no type that a literal can have", parameter.name);
  bits->name = parameter.type;
  return *bits;
}

/// The tables say which registers ptxas takes, which for some bfloat16 operands is any of that size.
std::string_view element_type(const forms::Parameter& parameter, const forms::Reading& reading) {
  const forms::Words types = reading.words(forms::kTypeRole);
  if (types.empty() || (parameter.access != forms::Access::write && parameter.name != "a")) return parameter.type;
  const std::string_view named = parameter.access == forms::Access::write ? types.front() : types.back();
  const bool is_its_size =
      (named == "bf16" && parameter.type == "b16") || (named == "bf16x2" && parameter.type == "b32");
  return is_its_size ? named : parameter.type;
}

}  // namespace

bool starts_with_mnemonic(std::string_view text) {
  lang::ptx::Lexer lexer(text);
  const lang::ptx::Token opcode = lexer.next();
  const std::size_t end = lexer.skip_modifiers();
  const std::string_view word = text.substr(opcode.range.begin, end - opcode.range.begin);
  const bool stands_alone = end == text.size() || is_space(text[end]) || text[end] == ';';
  return opcode.kind == lang::ptx::TokenKind::name && has_text(word, ".") && stands_alone &&
         (forms::form_tables().forms.contains(word.substr(0, word.find('.'))) ||
          forms::form_tables().type(word.substr(word.rfind('.') + 1)) != nullptr);
}

forms::Platform platform_of(const driver::Device& device) {
  const forms::IsaVersion taken{static_cast<int>(device.ptx_version / 10), static_cast<int>(device.ptx_version % 10)};
  const forms::FormTables& tables = forms::form_tables();
  for (const char suffix : {'a', '\0'}) {
    const auto known = tables.targets.find({static_cast<int>(device.sm), suffix});
    if (known != tables.targets.end() && known->second <= taken)
      return {.target = known->first, .version = std::min(taken, tables.versions.back())};
  }
  return {.target = forms::Target{static_cast<int>(device.sm)}, .version = taken};
}

std::string module_header(const forms::Platform& platform) {
  return fmt::format(".version {}\n.target {}\n.address_size 64\n",
                     platform.version.value_or(forms::IsaVersion()).text(),
                     platform.target.value_or(forms::Target()).text());
}

std::vector<Register> registers_of(const forms::Reading& reading, std::size_t operands) {
  std::vector<Register> registers;
  for (std::size_t i = 0; i < operands; ++i) {
    forms::Parameter parameter = reading.parameters.at(i);
    parameter.type = element_type(parameter, reading);
    if (parameter.shape == forms::Shape::address || parameter.shape == forms::Shape::label ||
        parameter.access == forms::Access::read_write || parameter.allows(forms::Trait::matrix))
      throw Error("its operand {} is no plain value; put it in a kernel for 'clptx run'", parameter.name);
    const bool is_untyped_constant = parameter.shape == forms::Shape::constant && parameter.type.empty();
    registers.insert(registers.end(), parameter.lanes,
                     {.name = std::string(parameter.name),
                      .operand = i,
                      .type = register_type(is_untyped_constant ? forms::Parameter{.type = "b32"} : parameter),
                      .is_result = parameter.access == forms::Access::write});
    if (parameter.allows(forms::Trait::pair) || parameter.allows(forms::Trait::paired))
      registers.push_back({.name = "q", .operand = i, .type = register_type({.type = "pred"}), .is_result = true});
  }
  for (Register& held : registers) {
    const forms::Type* declared = forms::form_tables().type(held.type.name);
    held.bits = held.type.format.bits < 8 ? declared->bits : static_cast<int>(held.type.size()) * 8;
  }
  return registers;
}

std::string wrapped_instruction(std::string_view mnemonic, const std::vector<Register>& registers,
                                const std::function<std::string(std::size_t)>& address) {
  std::string before = "{\n.reg .b16 %byte;\n";
  std::string after;
  std::map<std::size_t, Strings> names;
  std::map<std::size_t, std::string> seconds;
  for (std::size_t i = 0; i < registers.size(); ++i) {
    const Register& held = registers[i];
    const std::string name = held.immediate.empty() ? fmt::format("%v{}", i) : held.immediate;
    if (held.name == "q" && i > 0 && registers[i - 1].operand == held.operand) {
      seconds[held.operand] = "|" + name;
    } else {
      names[held.operand].push_back(name);
    }
    if (!held.immediate.empty()) continue;
    if (held.type.name == "pred") {
      before += fmt::format(".reg .pred {};\n", name);
      if (held.is_result)
        after += fmt::format("selp.b16 %byte, 1, 0, {};\nst.global.b8 [{}], %byte;\n", name, address(i));
      if (!held.is_result)
        before += fmt::format("ld.global.u8 %byte, [{}];\nand.b16 %byte, %byte, 1;\nsetp.ne.b16 {}, %byte, 0;\n",
                              address(i), name);
    } else {
      const int bits = held.bits;
      before += fmt::format(".reg .b{} {};\n", bits, name);
      if (held.is_result) after += fmt::format("st.global.b{} [{}], {};\n", bits, address(i), name);
      if (!held.is_result) before += fmt::format("ld.global.b{} {}, [{}];\n", bits, name, address(i));
    }
  }
  Strings operands;
  for (const auto& [operand, lanes] : names)
    operands.push_back((lanes.size() == 1 ? lanes.front() : "{" + join(lanes, ", ") + "}") + seconds[operand]);
  return fmt::format("{}{} {};\n{}}}\n", before, mnemonic, join(operands, ", "), after);
}

}  // namespace clptx::run
