#pragma once

#include <optional>

#include "languages/opencl/editor/signature_help.h"
#include "languages/ptx/editor/view.h"

namespace clptx::lang::ptx {

/// The operands of the instruction at `offset`; for an unfinished mnemonic, those of its opcode's forms.
std::optional<SignatureHelp> ptx_signature_help(const PtxView& view, const db::Database& database,
                                                std::uint32_t offset);

}  // namespace clptx::lang::ptx
