#pragma once

#include <vector>

#include "languages/opencl/editor/features.h"

namespace clptx::lang::opencl {

/// Completes a directive's name, a pragma or an included file. Returns false where ordinary completion applies.
bool complete_directive(const View& view, std::size_t offset, Completions& result);

Completion offer_builtin(const db::IndexEntry& brief);
std::vector<Completion> offer_builtins(const db::Database& database, Symbol::Kind kind);

}  // namespace clptx::lang::opencl
