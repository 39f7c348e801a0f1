// The arithmetic that the pages in specs/ write: error bounds such as "2^-22.9" or "3 + floor(fabs(2 * x))", and
// conditions such as "offset + count <= 32". The operators are C's.
#pragma once

#include <functional>
#include <span>

#include "model/numbers/operations.h"
#include "support/text.h"

namespace clptx::numbers {

/// Takes one value for each variable.
using Expression = std::function<double(std::span<const Exact>)>;

/// Returns null if the text is no expression over these variables.
Expression parse_expression(std::string_view text, const Strings& variables);

/// The names in an expression that are not functions, each once.
Strings variables_in(std::string_view text);

using Bound = std::function<double(const Arguments&)>;

/// `parameters` are the names of the arguments, in order. No text is zero. Returns null if it is no expression.
Bound parse_bound(std::string_view text, const Strings& parameters = {});

}  // namespace clptx::numbers
