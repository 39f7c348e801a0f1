// Makes a run over many kernels quick. Those of one folder that open with the same tokens give the same meaning to the
// headers that they include there. So the functions of those headers are parsed for one kernel, and for the others they
// are skipped and get that one's trees.
#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>

#include "languages/opencl/analysis/parse_cache.h"

namespace clptx::lang::opencl {

/// Any thread may use it.
class SharedHeaders {
 public:
  /// Gives what `parse({})` would.
  Program read(const AnalysisRequest& request, const ParseCache::Parse& parse);

  /// How many bodies did not have to be parsed so far.
  [[nodiscard]] std::size_t reused() const { return reused_; }

  struct Donor;

 private:
  /// The latest first.
  using Donors = std::deque<std::shared_ptr<const Donor>>;
  Donors donors();

  std::mutex mutex_;
  Donors donors_;
  std::atomic<std::size_t> reused_ = 0;
};

}  // namespace clptx::lang::opencl
