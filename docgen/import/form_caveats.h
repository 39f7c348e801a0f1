// Says the caveats of a digest as seldom as it can: once for a page if they hold for all its rows, or else once for a
// group, or else in each row.
#pragma once

#include "model/forms/digest.h"
#include "support/prose.h"

namespace clptx::importer {

using DigestRows = std::vector<forms::DigestRow>;

/// Takes the caveats out of the rows that can be said of all of them at once, and that at least `fewest` of the groups
/// have. Returns a table of what modifiers need and a list of what they rule out.
Blocks take_common_caveats(const std::vector<DigestRows*>& groups, std::size_t fewest);

/// A row's requirement, and then its own caveats.
Text needs_with_caveats(const forms::DigestRow& row);

}  // namespace clptx::importer
