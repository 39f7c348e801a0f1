#pragma once

#include <string>

#include "device/verify/engine/result.h"

namespace clptx::verify {

/// An HTML figure of the largest error in each of a result's bins, with the inputs in ascending order.
std::string error_plot(const Result& result);

}  // namespace clptx::verify
