#pragma once

#include "languages/opencl/editor/completion.h"
#include "languages/ptx/editor/view.h"

namespace clptx::lang::ptx {

/// Offers only what is legal at `offset` on the module's platform. A modifier's label has its dot.
Completions ptx_complete(const PtxView& view, const db::Database& database, std::uint32_t offset);

}  // namespace clptx::lang::ptx
