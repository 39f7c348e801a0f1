#pragma once

#include "support/files.h"
#include "support/finding.h"

namespace clptx::project {

/// The change to the text of a `clptx.toml` that gives one source another flag, and keeps its other unknown names
/// assumed. `folder` is the one that holds it.
Edit add_flag(std::string_view settings, const fs::path& folder, const fs::path& source, std::string flag);

}  // namespace clptx::project
