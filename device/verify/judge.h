// Decides, on the host, whether results keep their contract.
//
// The fast reference judges first. MPFR decides every case that is too close to call, each failure that is shown, and
// the worst errors.
#pragma once

#include <functional>

#include "device/verify/batch.h"
#include "device/verify/engine.h"

namespace clptx::verify {

/// Adds the batch to the counts, failures, worst errors and bins of `tally`. It has bins only if a plot is wanted.
void judge_batch(const Check& check, const Batch& batch, Result& tally, unsigned threads = 1);

/// A tally with nothing in it.
Result empty_tally(const RunOptions& options);

/// Takes the failures, worst errors and bins of `part`, but not its counts.
void merge_observations(Result& whole, const Result& part);

/// Takes its counts as well.
void merge_tally(Result& whole, const Result& part);

/// Calls `work` for that many equal ranges of [0, count), each on a thread of its own.
void split_among_threads(std::size_t count, unsigned threads,
                         const std::function<void(unsigned part, std::size_t first, std::size_t last)>& work);

}  // namespace clptx::verify
