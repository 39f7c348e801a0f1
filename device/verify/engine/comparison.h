// Compares a device's results with their contract, on the host.
//
// MPFR is too slow for billions of inputs, so the fast reference goes first. MPFR decides each case that lies within
// the fast one's uncertainty, and confirms the failures and worst errors that are reported.
#pragma once

#include <functional>

#include "device/verify/engine/batch.h"
#include "device/verify/engine/engine.h"

namespace clptx::verify {

/// Adds the batch to the counts, failures, worst errors and bins of `totals`. It has bins only if a plot is wanted.
void compare_batch(const Check& check, const Batch& batch, Result& totals, unsigned threads = 1);

/// A result to add batches to.
Result empty_result(const RunOptions& options);

/// Takes the failures, worst errors and bins of `part`, but not its counts.
void merge_observations(Result& whole, const Result& part);

/// Takes its counts as well.
void merge_results(Result& whole, const Result& part);

/// Calls `work` for that many equal ranges of [0, count), each on a thread of its own. It may throw.
void split_among_threads(std::size_t count, unsigned threads,
                         const std::function<void(unsigned part, std::size_t first, std::size_t last)>& work);

}  // namespace clptx::verify
