// The matrices that a tensor core is tried on.
#pragma once

#include "device/run/matrix_kernel.h"

namespace clptx::verify {

/// The first tiles hold small integers. Any way of adding gives their exact sum, so they test the layouts alone. There
/// is one for each value of a selector.
inline constexpr std::uint64_t kLayoutTiles = 4;

/// The tile of that number. Each later one has a random mix of what exposes a tensor core: exponents near each other or
/// far apart, products that cancel or carry, zeros, subnormals, overflow, infinities and NaNs.
run::MatrixTile sample_tile(const run::MatrixProduct& product, const run::MatrixKernel& kernel, std::uint64_t number,
                            std::uint64_t seed);

}  // namespace clptx::verify
