#pragma once

#include "languages/configuration.h"

namespace clptx::run {

/// The floating type that an expression's own functions take where it passes them `x`: "half" or "double" if all of
/// them take that, and else "float".
std::string type_wanted_of_x(const std::string& expression, const Strings& includes,
                             const lang::Configuration& configuration);

}  // namespace clptx::run
