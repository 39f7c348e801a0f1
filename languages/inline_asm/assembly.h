// Tells PTX from the assembly of AMD's GPUs and of host processors, some of which share opcodes with it.
#pragma once

#include <cstdint>

#include "languages/inline_asm/asm_statement.h"
#include "languages/ptx/syntax/module.h"

namespace clptx::lang::inline_asm {

enum class Assembly : std::uint8_t {
  /// Perhaps with mistakes.
  ptx,
  /// Too little has been written to tell. It gets completion, and no findings.
  unsure,
  foreign,
};

/// `module` is the statement's template, parsed as if it were PTX.
Assembly assembly_of(const AsmStatement& statement, const ptx::Module& module);

}  // namespace clptx::lang::inline_asm
