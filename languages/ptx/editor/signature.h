#pragma once

#include <optional>

#include "languages/features.h"
#include "languages/ptx/editor/view.h"
#include "model/database/database.h"

namespace clptx::lang::ptx {

/// The operands of the instruction at `offset`; for an unfinished mnemonic, those of its opcode's forms.
std::optional<SignatureHelp> signature_help(const View& view, const db::Database& database, std::uint32_t offset);

}  // namespace clptx::lang::ptx
