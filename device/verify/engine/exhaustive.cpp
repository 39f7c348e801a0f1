#include "device/verify/engine/exhaustive.h"

#include <mutex>
#include <utility>

#include "device/verify/engine/blocks.h"
#include "device/verify/engine/comparison.h"
#include "device/verify/engine/inputs.h"
#include "device/verify/engine/launcher.h"

namespace clptx::verify {

Result ExhaustiveRun::on_host() const {
  // Each thread makes and compares chunks of its own, and holds the device only to run one.
  constexpr std::uint64_t kMostBlocks = 16;
  const Contract& contract = *check.contract;
  const std::uint64_t step = std::clamp<std::uint64_t>(
      count_blocks(chunks_of(contract, options.shard, kMostBlocks)) / threads / 8, 1, kMostBlocks);
  const std::vector<BlockRange> chunks = chunks_of(contract, options.shard, step);
  CheckLauncher launcher(driver, device, program, contract, round_up(step * kBlockSize, kAllLanes));
  std::mutex device_mutex;
  std::size_t started = 0;
  bool is_broken = false;
  std::vector<Result> parts(threads, empty_result(options));
  split_among_threads(threads, threads, [&](unsigned part, std::size_t, std::size_t) {
    for (std::size_t i = part; i < chunks.size(); i += threads) {
      Batch batch = numbered_inputs(contract, chunks[i].first * kBlockSize, chunks[i].size() * kBlockSize);
      std::unique_lock lock(device_mutex);
      // It stays set if this thread throws.
      if (std::exchange(is_broken, true)) return;
      on_progress(static_cast<double>(started++) / static_cast<double>(chunks.size()));
      launcher.write_inputs(batch);
      launcher.poison_outputs();
      launcher.launch(which, check, batch.count);
      launcher.read_outputs(batch);
      is_broken = false;
      lock.unlock();
      compare_batch(check, batch, parts[part]);
    }
  });
  Result totals = empty_result(options);
  for (const Result& part : parts) merge_results(totals, part);
  return totals;
}

}  // namespace clptx::verify
