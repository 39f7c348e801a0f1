#pragma once

#include <functional>
#include <string_view>

#include "model/numbers/operations.h"
#include "support/text.h"

namespace clptx::verify {

using numbers::Arguments;
using numbers::Exact;

/// An error bound, which may depend on the arguments.
using Bound = std::function<double(const Arguments&)>;

/// Reads a bound as specs/ writes it, such as "3 + floor(fabs(2 * x))". No text is zero. Throws Error if it is no
/// expression in these parameters.
Bound parse_bound(std::string_view text, const Strings& parameters);

/// The argument at a place, from 0.
constexpr Exact argument_at(const Arguments& arguments, std::size_t place) {
  return std::array{arguments.x, arguments.y, arguments.z, arguments.w}.at(place);
}

}  // namespace clptx::verify
