// Exhaustive runs.
#pragma once

#include <functional>
#include <optional>

#include "device/verify/engine.h"

namespace clptx::verify {

/// Tries each input of the shard.
struct Sweep {
  driver::Driver& driver;
  const Device& device;
  const DeviceProgram& program;
  std::uint32_t which;
  const Check& check;
  const RunOptions& options;
  unsigned threads;
  /// Is told the fraction that is done. It may throw.
  std::function<void(double)> on_progress;

  /// Brings back every result, and judges it on the host's threads.
  [[nodiscard]] Result on_host() const;

  /// Makes the inputs and screens the results on the device. The host judges each block that the screen doubts, its
  /// worst cases, and some blocks at random. It returns nothing if one of those shows that the screen is wrong.
  [[nodiscard]] std::optional<Result> screened(const DeviceProgram& screen) const;
};

}  // namespace clptx::verify
