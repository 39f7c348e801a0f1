// Tries every input of a check that has at most 32 bits of them. They do not fit in memory at once, so they go through
// the device in chunks, each a whole number of blocks of kBlockSize.
#pragma once

#include <functional>
#include <optional>

#include "device/verify/engine/screen_kernel.h"

namespace clptx::verify {

/// Tries each input of the shard.
struct ExhaustiveRun {
  driver::Driver& driver;
  const Device& device;
  const DeviceProgram& program;
  std::uint32_t which;
  const Check& check;
  const RunOptions& options;
  unsigned threads;
  /// Is told the fraction that is done. It may throw.
  std::function<void(double)> on_progress;

  /// Brings back every result, and compares it on the host's threads.
  [[nodiscard]] Result on_host() const;

  /// Makes the inputs and screens the results on the device. The host rechecks each suspect block, the worst cases,
  /// and some blocks at random. Returns nothing if one of those shows that the screen is wrong.
  [[nodiscard]] std::optional<Result> screened(const DeviceProgram& screen, const std::vector<BlockRule>& rules) const;
};

}  // namespace clptx::verify
