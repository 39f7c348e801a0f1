// Applies fixes in memory, round after round until none is left, so that a second run finds nothing to do. Fixes that
// overlap take their turns in later rounds.
#pragma once

#include <vector>

#include "server/lint/checker.h"

namespace clptx::lint {

struct FixOptions {
  bool takes_unsafe = false;
  /// Saves the changes at the end. A file that is read-only, or that something else has changed meanwhile, is left
  /// alone.
  bool writes = false;
  /// An included file is changed only if it lies below one of these. They have no symbolic link in them.
  std::vector<fs::path> folders;
};

struct FixOutcome {
  Revisions revisions;
  std::size_t applied = 0;
  Strings failures;
};

/// The fix that a report gets: its first safe one, or else its likeliest if unsafe ones are taken. Null if none.
const Fix* chosen_fix(const Report& report, bool takes_unsafe);

/// `checker` must have checked its targets. It is left with the findings of the fixed texts.
FixOutcome fix_all(Checker& checker, const FixOptions& options);

}  // namespace clptx::lint
