#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "support/finding.h"

namespace clptx {

/// Fixes that can be made to one text at once. Those that touch count as overlapping, since their order would matter.
class EditBatch {
 public:
  /// Returns false, and adds nothing, if the fix overlaps an earlier one or would change nothing.
  bool add(const Fix& fix, std::string_view text);

  [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }

 private:
  /// From the end of each edit to its beginning.
  std::map<std::uint32_t, std::uint32_t> ends_;
  std::vector<Edit> edits_;
};

}  // namespace clptx
