#include "device/verify/ptx/instruction_layout.h"

#include "support/error.h"

namespace clptx::verify {
namespace {

bool is_source_predicate(const run::Register& held) { return !held.is_result && held.type.name == "pred"; }

std::string literal_of(Bits bits, const run::NumberType& type) {
  if (type.name == "f32") return fmt::format("0f{:08X}", bits);
  if (type.name == "f64") return fmt::format("0d{:016X}", bits);
  return type.name == "pred" ? std::to_string(bits & 1) : fmt::format("0x{:0{}x}", bits, type.size() * 2);
}

}  // namespace

InstructionLayout::InstructionLayout(std::string written, forms::Reading read)
    : mnemonic(std::move(written)),
      reading(std::move(read)),
      semantics(run::ptx_semantics(opcode())),
      registers(run::registers_of(reading, reading.parameters.size())) {
  for (const run::Register& held : registers) {
    if (!run::ptx_packed_type(held.type.name)) throw Error("clptx has no reference for .{}", held.type.name);
    lanes = std::max<std::size_t>(lanes, held.type.width);
  }
  for (const run::Register& held : registers) {
    std::vector<Format>& columns = held.is_result ? results : operands;
    // The second of p|q is a packed comparison's upper lane, and a conversion packs its first source highest.
    const bool shares_column = !columns.empty() && (held.is_result ? lanes > 1 : semantics.kind == "conversion");
    if (shares_column && !held.is_result) places.back().lane = 1;
    if (!shares_column) columns.push_back(held.type.format);
    places.push_back({.column = columns.size() - 1, .lane = shares_column && held.is_result ? 1U : 0U});
  }
  // set.u32.f16x2 gives each lane half of the integer.
  if (lanes > 1 && registers.front().type.width == 1 && results.front().bits == 32)
    results = {numbers::opencl_format("ushort")};
}

run::Semantics InstructionLayout::modifier(std::string_view role) const {
  const forms::Words words = reading.words(role);
  return words.empty() ? run::Semantics{} : run::ptx_semantics(fmt::format(".{}", words.front()));
}

std::string InstructionLayout::loop_body() const {
  std::string body;
  const auto point_at = [&](std::string_view buffer, const std::vector<Format>& columns) {
    for (std::size_t i = 0; i < columns.size(); ++i)
      body += fmt::format("mad.wide.u32 %{0}_at{1}, %call, {2}, %{0}{1};\n", buffer, i, lanes * columns[i].bits / 8);
  };
  body += fmt::format("mul.lo.u32 %element, %call, {};\nsetp.ge.u32 %test, %element, %count;\n@%test ret;\n", lanes);
  point_at("in", operands);
  point_at("out", results);

  // Each lane has a predicate of its own, so the instruction runs once for each, and one lane of each run is kept.
  const bool runs_per_lane = lanes > 1 && std::ranges::any_of(registers, is_source_predicate);
  for (std::size_t lane = 0; lane < (runs_per_lane ? lanes : 1); ++lane) {
    body += run::wrapped_instruction(mnemonic, registers, [&](std::size_t i) {
      const bool is_result = registers[i].is_result;
      const auto [column, first_lane] = places[i];
      const std::size_t offset =
          (is_source_predicate(registers[i]) ? lane : first_lane) * (is_result ? results : operands)[column].bits / 8;
      if (is_result && runs_per_lane) return fmt::format("%scratch+{}", offset);
      return fmt::format("%{}_at{}+{}", is_result ? "out" : "in", column, offset);
    });
    if (!runs_per_lane) continue;
    body += fmt::format("ld.global.u{0} %kept, [%scratch+{1}];\nst.global.u{0} [%out_at0+{1}], %kept;\n",
                        results[0].bits, lane * results[0].bits / 8);
  }
  return body;
}

std::string InstructionLayout::with_literals(std::span<const Operands> inputs, std::size_t lane) const {
  Strings literals;
  for (std::size_t i = 0; i < registers.size(); ++i) {
    const run::NumberType& type = registers[i].type;
    if (registers[i].is_result) continue;
    const std::size_t first = is_source_predicate(registers[i]) ? lane : places[i].lane;
    Bits bits = 0;
    for (int element = 0; element < type.width; ++element)
      bits |= inputs[first + element][places[i].column] << (element * type.format.bits);
    literals.push_back(literal_of(bits, type));
  }
  return mnemonic + " " + join(literals, ", ");
}

}  // namespace clptx::verify
