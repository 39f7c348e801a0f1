// Error bounds as the pages in specs/ write them: "4", "2^-22.9" or "3 + floor(fabs(2 * x))".
#pragma once

#include <functional>

#include "model/numbers/operations.h"
#include "support/text.h"

namespace clptx::numbers {

using Bound = std::function<double(const Arguments&)>;

/// `parameters` are the names of the arguments, in order. No text is zero. Returns null if it is no such expression.
Bound parse_bound(std::string_view text, const Strings& parameters = {});

}  // namespace clptx::numbers
