// Judges what a matrix instruction gave. It knows of no device.
#pragma once

#include "device/run/matrix_tile.h"
#include "device/verify/engine/result.h"

namespace clptx::verify {

/// Any NaN of .f64 stands for any other. Those of other types have one pattern.
bool is_same_sum(Bits expected, Bits actual, const Format& format);

/// The text for `clptx eval`.
std::string dot_expression(const run::MatrixProduct& product, const run::DotOperands& operands);

/// Counts the first `count` elements of the tile's D into the result, and those that differ from the model's as failed.
void compare_tile(const run::MatrixProduct& product, const numbers::Accumulation& how, const run::MatrixTile& tile,
                  std::size_t count, Result& result);

/// A way of adding that gives the exact sum of small integers.
numbers::Accumulation plain_accumulation(const run::MatrixProduct& product);

/// Searches for the parameters that explain a sample of the tiles best, and says what they are and how well they do.
std::string found_accumulation(const run::MatrixProduct& product, std::span<const run::MatrixTile> tiles);

}  // namespace clptx::verify
