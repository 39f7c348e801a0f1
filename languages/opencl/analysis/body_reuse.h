#pragma once

#include <vector>

#include "languages/opencl/analysis/syntax.h"
#include "support/text_change.h"

namespace clptx::lang::opencl {

/// Whether `fresh` has read the same bytes as `old` for each header that the main file includes before `until`.
bool reads_same_headers(const Unit& old, const Unit& fresh, std::uint32_t until);

/// Gives the skipped bodies of `fresh` their nodes and names from `old`, in which they are `kept`, in order. The result
/// equals a whole parse but for the order of its entities and strings. Returns false, and leaves `fresh` unusable, if
/// the two units do not fit together.
bool restore_skipped_bodies(const Unit& old, const std::vector<Span>& kept, const TextChange& change, Unit& fresh);

}  // namespace clptx::lang::opencl
