// Tells PTX from the assembly of AMD's GPUs and of host processors, some of which share opcodes with it.
#pragma once

#include <cstdint>
#include <string_view>

#include "languages/inline_asm/asm_statement.h"
#include "server/project/language_choice.h"

namespace clptx::lang::inline_asm {

enum class Assembly : std::uint8_t {
  /// Perhaps with mistakes.
  ptx,
  /// Too little has been written to tell. It gets completion, and no findings.
  unsure,
  foreign,
};

/// `text` is that of the statement's AsmTemplate.
Assembly assembly_of(const AsmStatement& statement, std::string_view text, project::SourceLanguage language);

}  // namespace clptx::lang::inline_asm
