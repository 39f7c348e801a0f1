// Says how a matrix instruction adds its products on each target. Each function gives nothing for any other.
#pragma once

#include "support/prose.h"

namespace clptx::article {

/// For hover.
Blocks accumulation_lines(std::string_view mnemonic);

Section form_accumulation(std::string_view mnemonic);

/// The same for the typical forms of an opcode.
Section opcode_accumulation(std::string_view opcode);

}  // namespace clptx::article
