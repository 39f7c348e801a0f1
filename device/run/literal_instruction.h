// A PTX instruction whose operands are values, as `eval` takes it.
#pragma once

#include "device/run/evaluation.h"
#include "device/run/ptx_instruction.h"

namespace clptx::run {

struct LiteralInstruction {
  std::string mnemonic;
  forms::Reading reading;
  std::vector<Register> registers;
  /// One for each register. Those of results are 0 until it has run.
  std::vector<Bits> values;

  [[nodiscard]] std::string_view opcode() const { return reading.form->opcode; }
  [[nodiscard]] bool has(std::string_view modifier) const { return reading.has(modifier); }
  /// The values of the registers that are not results.
  [[nodiscard]] std::vector<Bits> sources() const;
};

/// The mnemonic and the source operands. A destination is dropped.
std::pair<std::string, Strings> split_instruction(std::string_view text);

/// Throws Error, with the likeliest repair, unless the mnemonic is legal on the platform.
std::vector<forms::Reading> legal_readings(const std::string& mnemonic, const forms::Platform& platform);

/// Throws Error if the operands do not fit.
LiteralInstruction read_instruction(const std::string& mnemonic, const Strings& sources,
                                    const forms::Platform& platform);

/// Its results, once it has run.
EvaluatedVariant results_of(const LiteralInstruction& instruction);

/// Each element of its result before rounding, in decimal.
Strings exact_texts(const LiteralInstruction& instruction);

}  // namespace clptx::run
