#pragma once

#include <optional>
#include <string>

#include "languages/opencl/editor/hover.h"
#include "languages/ptx/editor/view.h"

namespace clptx::lang::ptx {

/// Explains the mnemonic, directive, name or literal at `offset`.
std::optional<Hover> ptx_hover(const PtxView& view, const db::Database& database, std::uint32_t offset);

/// What the instruction does with the operand at `offset`. Empty if that is not known.
Blocks ptx_operand_role(const PtxView& view, const db::Database& database, std::uint32_t offset);

/// The mnemonic, directive or special register at `offset`, as `clptx doc` takes it; empty if there is none.
std::string ptx_subject(const PtxView& view, const db::Database& database, std::uint32_t offset);

}  // namespace clptx::lang::ptx
