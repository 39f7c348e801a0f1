#pragma once

#include <string>
#include <vector>

#include "model/database/overload.h"

namespace clptx::db {

/// Something wrong with an imported file.
struct Problem {
  Origin origin;
  std::string message;
  /// The file was read, but says something that the compiler's header does not.
  bool is_disagreement = false;
};

using Problems = std::vector<Problem>;

}  // namespace clptx::db
