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
class SharedHeaders : public Workspace::Cache {
 public:
  /// Parses a kernel, reusing the functions of headers that an earlier kernel has read in the same way.
  Program read(const ParseRequest& request, const ParseCache::Parse& parse);

  /// How many bodies did not have to be parsed so far.
  [[nodiscard]] std::size_t reused() const { return reused_; }

  void forget(const fs::path& folder) override;

  struct Entry;

 private:
  /// The latest first.
  using Entries = std::deque<std::shared_ptr<const Entry>>;
  Entries entries();

  std::mutex mutex_;
  Entries entries_;
  std::atomic<std::size_t> reused_ = 0;
};

}  // namespace clptx::lang::opencl
