// Parsing function bodies is most of Clang's work, so those that an earlier parse has seen are skipped. This puts their
// trees and names back, by copying them from the earlier unit.
#pragma once

#include "languages/opencl/analysis/syntax.h"
#include "support/text_change.h"

namespace clptx::lang::opencl {

/// Whether `fresh` has read the same bytes as `old` for each header that the main file includes before `until`.
bool reads_same_headers(const Unit& old, const Unit& fresh, std::uint32_t until);

/// `kept` are the skipped bodies as `old` has them, in order, and `change` is the edit since. Afterwards `fresh` equals
/// a full parse, except for the order of its entities and strings. Returns false, and leaves `fresh` unusable, if the
/// two units do not match.
bool restore_skipped_bodies(const Unit& old, const std::vector<Span>& kept, const TextChange& change, Unit& fresh);

}  // namespace clptx::lang::opencl
