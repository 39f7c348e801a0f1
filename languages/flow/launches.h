#pragma once

#include "languages/flow/trial.h"

namespace clptx::lang::flow {

/// Groups of up to this many work-items are always considered, and larger ones only if the kernel seems to need them.
inline constexpr std::uint32_t kUsualItems = 64;

/// The shapes of group that a function may be meant for, smallest first. They extend only in `dimensions`, which has a
/// bit for each in which it asks for an id, and obey its attributes.
std::vector<Launch> candidate_launches(const Graph& graph, const Function& function, std::uint8_t dimensions);

}  // namespace clptx::lang::flow
