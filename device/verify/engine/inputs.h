// The inputs that a check tries.
#pragma once

#include <cstdint>

#include "device/verify/engine/batch.h"

namespace clptx::verify {

/// A sample holds every input of a contract that has no more bits of input than this.
inline constexpr int kAlwaysExhaustiveBits = 16;

/// Special values in every combination, the edges of each range with their neighbours, then `random_count` seeded
/// inputs that favour halfway cases and cancellation. A seed gives the same inputs on every machine.
Batch sample_inputs(const Contract& contract, std::size_t random_count, std::uint64_t seed);

/// Inputs in order. The bits of an input's number, from the lowest up, are those of its operands.
Batch numbered_inputs(const Contract& contract, std::uint64_t first, std::size_t count);

}  // namespace clptx::verify
