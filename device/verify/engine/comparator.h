// Grades the results of one input against its contract.
#pragma once

#include "device/verify/engine/batch.h"

namespace clptx::verify {

/// From the best to the worst.
enum class Outcome : std::uint8_t { undefined, correct, flushed, noted, wrong, undecided };

struct Comparison {
  Outcome outcome = Outcome::correct;
  double ulp = 0;
  double absolute = 0;
  /// The result with the worst outcome, then the largest error.
  std::size_t output = 0;
  Exact value = 0;
  /// In the batch.
  std::size_t row = 0;

  [[nodiscard]] bool is_worse_than(const Comparison& other) const {
    return std::pair(outcome, ulp) > std::pair(other.outcome, other.ulp);
  }
};

/// For the input that begins at this row. Only the fast reference can leave it undecided.
Comparison compare_input(const Contract& contract, const Batch& batch, std::size_t row, Reference reference);

}  // namespace clptx::verify
