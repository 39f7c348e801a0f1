#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

/// The answers to the findings that a selection touches. `analysis` must be of the present text.
std::vector<Action> finding_actions(const Analysis& analysis, const Span& selection);

/// Nothing if the file has no safe fix. `analysis` must be of the present text.
std::optional<Action> all_safe_fixes(const Analysis& analysis);

/// Changes the call at `offset` to each of the other rounding modes.
std::vector<Action> other_roundings(const View& view, std::size_t offset);

}  // namespace clptx::lang::opencl
