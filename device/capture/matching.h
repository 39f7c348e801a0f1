// Turns what a program gave to the driver into builds of the project's files, which hold in any checkout.
#pragma once

#include "device/capture/builds_file.h"
#include "device/capture/recording.h"

namespace clptx::capture {

struct MatchedBuilds {
  /// Sorted, and each once.
  std::vector<Build> builds;
  /// What was left out, and why.
  Strings omissions;
};

/// Looks for the sources among the files below `roots`. Paths in the result are from `folder`. All of these are
/// absolute, and have no symbolic links.
MatchedBuilds match_builds(const std::vector<RecordedBuild>& recorded, const std::vector<fs::path>& roots,
                           const fs::path& folder);

/// The kernels of a build that are in none of its files.
Strings unmatched_kernels(const Build& build);

}  // namespace clptx::capture
