// The blocks of kBlockSize inputs that an exhaustive run is made of, and the rule that the screen applies to each.
#pragma once

#include "device/verify/engine/screen_kernel.h"

namespace clptx::verify {

struct BlockRange {
  std::uint64_t first;
  std::uint64_t last;
  [[nodiscard]] std::uint64_t size() const { return last - first; }
};

BlockRange blocks_of(const Contract& contract, const Shard& shard);

/// Runs of at most `step` blocks, which hold all of the shard's that are in range.
std::vector<BlockRange> chunks_of(const Contract& contract, const Shard& shard, std::uint64_t step);

std::uint64_t count_blocks(const std::vector<BlockRange>& chunks);

/// One for each result of each block, from block 0 on. Only those of the shard are filled in.
std::vector<BlockRule> block_rules(const Contract& contract, const Shard& shard, unsigned threads);

}  // namespace clptx::verify
