// Clang drops a statement that is half typed, so completion and signature help work out types for themselves, from the
// declarations of the last analysis.
#pragma once

#include <string>
#include <vector>

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

/// The type that an expression would have at `offset`, with typedefs resolved, or "" if that cannot be told.
std::string guess_type(const View& view, std::size_t offset, std::string_view expression);

/// The user's own name that `word` stands for, or null. It does not need Clang to have understood the statement.
const Entity* entity_at(const View& view, const Span& word);

/// The fields of a struct or union.
std::vector<const Entity*> fields_of(const Unit& unit, const std::string& type);

/// The elements that a swizzle such as "xy", "s0F" or "odd" picks from a vector, or none if it is not valid.
std::vector<int> swizzle_elements(std::string_view swizzle, int width);

}  // namespace clptx::lang::opencl
