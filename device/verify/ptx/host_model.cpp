#include "device/verify/ptx/host_model.h"

#include "device/verify/ptx/instruction_model.h"
#include "model/database/ptx_guide.h"
#include "model/forms/operand_table.h"

extern "C" const char clptx_ptx_departures_begin[];

namespace clptx::verify {
namespace {

Operands lane_input(const InstructionLayout& layout, const run::LiteralInstruction& instruction, std::size_t lane) {
  Operands input{};
  for (std::size_t i = 0; i < instruction.registers.size(); ++i) {
    const run::Register& held = instruction.registers[i];
    const auto [column, place] = layout.places[i];
    if (held.is_result) continue;
    if (held.type.width > 1) {
      input.at(column) = held.element(instruction.values[i], static_cast<int>(lane));
    } else if (place == lane || held.type.name == "pred") {
      input.at(column) = instruction.values[i];
    }
  }
  return input;
}

/// As on an H200: where a double takes part, an operand's NaN is passed on. Otherwise there is one NaN for each format.
Bits nan_bits(const Contract& contract, const Operands& input, const Format& format) {
  const auto fraction_bits = [](const Format& of) { return of.precision - 1; };
  if (format != numbers::kDouble && contract.operands.front() != numbers::kDouble)
    return numbers::canonical_nan(format);
  for (std::size_t i = contract.operands.size(); i-- > 0;) {
    const Format& from = contract.operands[i];
    if (!std::isnan(value_of_bits(input.at(i), from))) continue;
    const Bits payload = input.at(i) << (64 - fraction_bits(from)) >> (64 - fraction_bits(format));
    return input.at(i) >> (from.bits - 1) << (format.bits - 1) | bits_of_value(NAN, format) | payload;
  }
  return Bits{1} << (format.bits - 1) | bits_of_value(NAN, format);
}

/// Throws Error unless the value is exact, and notes what PTX leaves open about it.
void require_exact(const Expectation& expected, const Format& format, Strings& notes) {
  if (expected.tolerance.kind == Tolerance::Kind::undefined)
    throw Error("PTX does not define its result for these operands");
  if (expected.tolerance.kind != Tolerance::Kind::exact) {
    throw Error("its result is not defined exactly, so only a GPU can give it; it approximates {}",
                run::full_text(expected.value));
  }
  if (expected.alternative && !std::isnan(*expected.alternative))
    notes.push_back(fmt::format("PTX would also allow {}", numbers::format_value(*expected.alternative, format)));
  if (expected.allows_either_zero) notes.emplace_back("PTX does not define the sign of this zero");
  if (std::isnan(expected.value) && format.is_floating() && format.has_nan)
    notes.emplace_back("PTX does not define the bits of this NaN");
}

bool compute_directly(run::LiteralInstruction& instruction) {
  for (const auto part : {special_conversion_result, bit_result, video_result, integer_result}) {
    const std::optional<Bits> result = part(instruction);
    if (!result) continue;
    instruction.values.front() = numbers::low_bits(*result, instruction.registers.front().bits);
    // lop3 may also test its result.
    if (instruction.registers.at(1).is_result) {
      const bool is_set = instruction.values.front() != 0;
      const bool other = instruction.values.back() != 0;
      instruction.values[1] = static_cast<Bits>(instruction.has("and") ? is_set && other : is_set || other);
    }
    return true;
  }
  return false;
}

Strings compute_by_contract(run::LiteralInstruction& instruction, const db::Database& database) {
  const run::Semantics semantics = run::ptx_semantics(instruction.opcode());
  const std::optional<db::Guide> guide = db::Guide::find(database, instruction.mnemonic);
  if (!guide || (semantics.kind.empty() && semantics.operation.empty()))
    throw Error("its result depends on more than its operands, so only a GPU can give it");
  const InstructionLayout layout(instruction.mnemonic, instruction.reading);
  const Contract contract = contract_of(layout, guide->facts(instruction.mnemonic));
  Strings notes;
  for (std::size_t lane = 0; lane < layout.lanes; ++lane) {
    const Operands input = lane_input(layout, instruction, lane);
    const Expectations expected = contract.expect(input, Reference::mpfr);
    for (std::size_t i = 0; i < instruction.registers.size(); ++i) {
      const run::Register& held = instruction.registers[i];
      const auto [column, place] = layout.places[i];
      const bool is_predicate = held.type.name == "pred";
      if (!held.is_result || (is_predicate && place != lane)) continue;
      const Format& format = contract.results[column];
      const Exact value = expected.at(column).value;
      require_exact(expected.at(column), format, notes);
      const Bits bits = std::isnan(value) && format.is_floating()
                            ? nan_bits(contract, input, format)
                            : numbers::rounded_bits(value, format, contract.rounding);
      instruction.values[i] |= bits << (is_predicate ? 0 : lane * held.bits / layout.lanes);
    }
  }
  return notes;
}

}  // namespace

Strings compute_on_host(run::LiteralInstruction& instruction, const db::Database& database) {
  const forms::ModifierNote& unreliable = instruction.reading.form->unreliable;
  if (std::ranges::any_of(unreliable.words, [&](std::string_view word) { return instruction.has(word); }))
    throw Error("its result is not defined: {}", unreliable.reason);
  for (const run::Register& held : instruction.registers) {
    if (held.immediate.starts_with('%')) throw Error("only a GPU can give the value of {}", held.immediate);
    if (!run::ptx_packed_type(held.type.name)) throw Error("clptx has no model of .{}", held.type.name);
  }
  Strings notes = compute_directly(instruction) ? Strings() : compute_by_contract(instruction, database);
  static const forms::OperandTable departures(clptx_ptx_departures_begin);
  for (const std::string_view line : departures.lines(instruction.mnemonic, "d")) notes.emplace_back(line);
  return notes;
}

}  // namespace clptx::verify
