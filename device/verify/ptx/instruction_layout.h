// How an instruction's registers map onto a contract, which speaks of one lane: add.f16x2 is two additions of half.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "device/run/ptx_instruction.h"
#include "device/run/semantics.h"
#include "device/verify/engine/contract.h"

namespace clptx::verify {

struct InstructionLayout {
  /// Where a register's first element lies among the operands, or among the results.
  struct Place {
    std::size_t column = 0;
    std::size_t lane = 0;
  };

  /// Throws Error if a type has no exact reference.
  InstructionLayout(std::string written, forms::Reading read);

  [[nodiscard]] std::string_view opcode() const { return reading.form->opcode; }
  [[nodiscard]] bool has(std::string_view modifier) const { return reading.has(modifier); }

  /// Of its modifier in that role, such as forms::kRoundingRole. Empty if it has none.
  [[nodiscard]] run::Semantics modifier(std::string_view role) const;

  /// The body of the kernel's loop for this instruction; check_kernel.ptx has the rest.
  [[nodiscard]] std::string loop_body() const;

  /// The text for `clptx eval`. A predicate, which all lanes share, is that of `lane`.
  [[nodiscard]] std::string with_literals(std::span<const Operands> inputs, std::size_t lane) const;

  std::string mnemonic;
  forms::Reading reading;
  /// Of the opcode.
  run::Semantics semantics;
  std::vector<run::Register> registers;
  /// One for each register.
  std::vector<Place> places;
  std::size_t lanes = 1;
  /// A predicate is a byte, of which a source's lowest bit counts.
  std::vector<Format> operands;
  std::vector<Format> results;
};

}  // namespace clptx::verify
