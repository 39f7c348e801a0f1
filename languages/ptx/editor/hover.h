#pragma once

#include <optional>
#include <string>

#include "languages/features.h"
#include "languages/ptx/editor/view.h"
#include "model/database/database.h"

namespace clptx::lang::ptx {

/// Explains the mnemonic, directive, name or literal at `offset`.
std::optional<Hover> hover(const View& view, const db::Database& database, std::uint32_t offset);

/// What the instruction does with the operand at `offset`. Empty if that is not known.
Blocks operand_role(const View& view, const db::Database& database, std::uint32_t offset);

/// The mnemonic, directive or special register at `offset`, as `clptx doc` takes it; empty if there is none.
std::string subject(const View& view, const db::Database& database, std::uint32_t offset);

}  // namespace clptx::lang::ptx
