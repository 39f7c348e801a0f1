#pragma once

#include "docgen/article/article.h"

namespace clptx::article {

struct FactLayout {
  /// A row says which names it is about.
  bool name_functions = false;
  /// A long table shows its first rows, and says where the rest are.
  bool abridge = false;
};

/// The sections on accuracy, domain, special values and equivalents.
std::vector<Section> fact_sections(const std::vector<Fact>& facts, FactLayout layout);

/// The accuracy and the equivalents in a line or two, for the element type `type` if it is not empty.
Blocks fact_lines(const std::vector<Fact>& facts, std::string_view type);

}  // namespace clptx::article
