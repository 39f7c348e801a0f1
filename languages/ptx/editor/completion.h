#pragma once

#include "languages/features.h"
#include "languages/ptx/editor/view.h"
#include "model/database/database.h"

namespace clptx::lang::ptx {

/// Offers only what is legal at `offset` on the module's platform. A modifier's label has its dot.
Completions complete(const View& view, const db::Database& database, std::uint32_t offset);

}  // namespace clptx::lang::ptx
