#pragma once

#include "languages/flow/graph.h"

namespace clptx::lang::flow {

/// Drops the blocks that cannot be reached, puts the rest in the order that Function::blocks describes, and finds their
/// joins. Work-items that always run the earliest block at which any of them stands then meet again as soon as they
/// can. Returns false if a loop has two entries, or loops are nested too deeply.
bool order_blocks(Function& function);

}  // namespace clptx::lang::flow
