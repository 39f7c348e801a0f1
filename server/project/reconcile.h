#pragma once

#include <span>

#include "languages/analysis.h"

namespace clptx::project {

/// What one configuration makes of a file.
struct NamedAnalysis {
  std::string name;
  lang::Analysis analysis;
};

/// Weighs the findings of each of a file's configurations against the others. A finding that not all have is given the
/// names of those that do. A fix stays safe only if all have it, and a claim that code is needless is only a hint
/// unless all make it. The file has `total` configurations, and one that was not checked agrees to nothing.
void reconcile(std::span<NamedAnalysis> checked, std::size_t total);

bool claims_needless(const std::string& rule);

}  // namespace clptx::project
