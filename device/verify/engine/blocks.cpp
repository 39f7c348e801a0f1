#include "device/verify/engine/blocks.h"

#include "device/verify/engine/comparison.h"

namespace clptx::verify {
namespace {

/// A block is the inputs that share their top 16 bits, which belong to the last operand if that has as many.
bool is_block_in_range(const Contract& contract, std::uint64_t block) {
  const int spare = contract.operands.back().bits - 16;
  if (contract.ranges.empty() || spare < 0) return true;
  return contract.ranges.back().overlaps(block << spare, ((block + 1) << spare) - 1);
}

BlockRule rule_of(const Expectation& expected) {
  const Tolerance& tolerance = expected.tolerance;
  return {static_cast<std::uint16_t>(tolerance.kind),      static_cast<std::uint8_t>(expected.allows_either_zero),
          static_cast<std::uint8_t>(expected.is_advisory), static_cast<float>(tolerance.ulp),
          static_cast<float>(tolerance.absolute),          static_cast<float>(tolerance.relative)};
}

BlockRule stricter(BlockRule a, BlockRule b) {
  a.is_advisory = b.is_advisory = std::min(a.is_advisory, b.is_advisory);
  if (a.kind != b.kind) return a.kind < b.kind ? a : b;
  return {a.kind,
          std::min(a.allows_either_zero, b.allows_either_zero),
          a.is_advisory,
          std::min(a.ulp, b.ulp),
          std::min(a.absolute, b.absolute),
          std::min(a.relative, b.relative)};
}

/// Two inputs that stand for a block: its ends, or with two operands an ordinary value of the first and its largest.
std::pair<Operands, Operands> probes_of(const Contract& contract, std::uint64_t block) {
  if (contract.operands.size() == 1) return {{block * kBlockSize + 1}, {(block + 1) * kBlockSize - 1}};
  const Format& first = contract.operands.front();
  return {{bits_of_value(3, first), block}, {bits_of_value(numbers::largest_value(first), first), block}};
}

/// Takes the stricter of the tolerances at a block's probes. Its very first input is a round number, often with a
/// special value of its own, and counts only where the rest are undefined.
std::array<BlockRule, kMaxResults> rules_of_block(const Contract& contract, std::uint64_t block) {
  if (!contract.device_enclosure.empty()) return {rule_of(contract.device_expectation)};
  constexpr auto kUndefinedKind = static_cast<std::uint16_t>(Tolerance::Kind::undefined);
  const auto [low_input, high_input] = probes_of(contract, block);
  const Expectations low = contract.expect(low_input, Reference::fast);
  const Expectations high = contract.expect(high_input, Reference::fast);
  std::array<BlockRule, kMaxResults> rules;
  for (std::size_t i = 0; i < contract.results.size(); ++i) {
    rules[i] = stricter(rule_of(low[i]), rule_of(high[i]));
    if (rules[i].kind != kUndefinedKind && rules[i].is_advisory == 0) continue;
    const Operands first = contract.operands.size() == 1 ? Operands{block * kBlockSize} : Operands{0, block};
    rules[i] = stricter(rules[i], rule_of(contract.expect(first, Reference::fast)[i]));
  }
  return rules;
}

}  // namespace

BlockRange blocks_of(const Contract& contract, const Shard& shard) {
  const std::uint64_t blocks = (std::uint64_t{1} << contract.input_bits()) / kBlockSize;
  return {blocks * (shard.index - 1) / shard.count, blocks * shard.index / shard.count};
}

std::vector<BlockRange> chunks_of(const Contract& contract, const Shard& shard, std::uint64_t step) {
  const BlockRange all = blocks_of(contract, shard);
  std::vector<BlockRange> chunks;
  for (std::uint64_t block = all.first; block < all.last; ++block) {
    if (!is_block_in_range(contract, block)) continue;
    if (chunks.empty() || chunks.back().last != block || chunks.back().size() == step) chunks.push_back({block, block});
    ++chunks.back().last;
  }
  return chunks;
}

std::uint64_t count_blocks(const std::vector<BlockRange>& chunks) {
  std::uint64_t count = 0;
  for (const BlockRange& chunk : chunks) count += chunk.size();
  return count;
}

std::vector<BlockRule> block_rules(const Contract& contract, const Shard& shard, unsigned threads) {
  const BlockRange all = blocks_of(contract, shard);
  const std::size_t results = contract.results.size();
  std::vector<BlockRule> rules(all.last * results);
  split_among_threads(threads, threads, [&](unsigned part, std::size_t, std::size_t) {
    // Some stretches of numbers are far slower to compute with than others.
    constexpr std::uint64_t kStretch = 64;
    for (std::uint64_t block = all.first; block < all.last; ++block) {
      if (block / kStretch % threads == part)
        std::copy_n(rules_of_block(contract, block).begin(), results, &rules[block * results]);
    }
  });
  return rules;
}

}  // namespace clptx::verify
