#include "languages/flow/control_flow.h"

#include "languages/flow/builder.h"

namespace clptx::lang::flow {
namespace {

using Indices = std::vector<std::uint32_t>;

constexpr std::size_t kDeepestLoop = 32;

class BlockSorter {
 public:
  explicit BlockSorter(std::vector<Block>& blocks) : blocks_(blocks), ranks_(blocks.size(), kNone) {}

  bool run() {
    for (Block& block : blocks_) {
      if (block.next == kNone && &block != &blocks_[Builder::kExit]) block.next = Builder::kExit;
    }
    for (Block& block : blocks_) {
      block.next = skip_empty(block.next);
      block.other = skip_empty(block.other);
    }
    rank_blocks();
    if (!find_loops()) return false;
    reorder();
    return true;
  }

 private:
  [[nodiscard]] std::uint32_t skip_empty(std::uint32_t block) const {
    for (int step = 0; step < 8 && block != kNone && block != Builder::kExit; ++step) {
      if (!blocks_[block].code.empty() || blocks_[block].condition != kNone) break;
      block = blocks_[block].next;
    }
    return block;
  }

  /// In reverse post-order, which keeps the order of the source where it can.
  void rank_blocks() {
    std::vector<bool> is_seen(blocks_.size());
    is_seen[0] = is_seen[Builder::kExit] = true;
    order_ = {Builder::kExit};
    for (Indices path{0}; !path.empty();) {
      const Block& block = blocks_[path.back()];
      const auto is_new = [&](std::uint32_t target) { return target != kNone && !is_seen[target]; };
      const auto [early, late] = std::minmax(block.next, block.other);
      if (const std::uint32_t target = is_new(late) ? late : early; is_new(target)) {
        is_seen[target] = true;
        path.push_back(target);
      } else {
        order_.push_back(path.back());
        path.pop_back();
      }
    }
    std::ranges::reverse(order_);
    for (std::uint32_t rank = 0; rank < order_.size(); ++rank) ranks_[order_[rank]] = rank;
  }

  bool find_loops() {
    keys_.resize(blocks_.size());
    const auto goes_back = [&](std::uint32_t from, std::uint32_t to) {
      return to != kNone && ranks_[to] <= ranks_[from];
    };
    if (std::ranges::none_of(order_, [&](std::uint32_t from) {
          return goes_back(from, blocks_[from].next) || goes_back(from, blocks_[from].other);
        }))
      return true;
    sources_.resize(blocks_.size());
    for (const std::uint32_t from : order_) {
      for (const std::uint32_t to : {blocks_[from].next, blocks_[from].other}) {
        if (to != kNone) sources_[to].push_back(from);
      }
    }
    return std::ranges::all_of(Indices(order_), [&](std::uint32_t header) {
      Indices ends = sources_[header];
      std::erase_if(ends, [&](std::uint32_t from) { return !goes_back(from, header); });
      return ends.empty() || add_loop(header, ends);
    });
  }

  /// Gives the loop one last block, where work-items wait for each other before the next round.
  bool add_loop(std::uint32_t header, const Indices& ends) {
    const std::uint32_t rank = ranks_[header];
    keys_[header].push_back(rank);
    for (Indices work = ends; !work.empty();) {
      const std::uint32_t block = work.back();
      work.pop_back();
      if (ranks_[block] < rank) return false;
      if (!keys_[block].empty() && keys_[block].back() == rank) continue;
      keys_[block].push_back(rank);
      append(work, sources_[block]);
    }
    const std::uint32_t latch = blocks_.size();
    for (const std::uint32_t end : ends) {
      for (std::uint32_t* target : {&blocks_[end].next, &blocks_[end].other}) {
        if (*target == header) *target = latch;
      }
    }
    blocks_[header].is_header = true;
    blocks_.push_back({.next = header});
    keys_.push_back(keys_[header]);
    ranks_.push_back(kNone);
    order_.push_back(latch);
    return keys_[header].size() <= kDeepestLoop;
  }

  void reorder() {
    if (!sources_.empty()) {
      for (const std::uint32_t block : order_) {
        blocks_[block].is_in_loop = !keys_[block].empty();
        keys_[block].push_back(ranks_[block]);
      }
      std::ranges::sort(order_, [&](std::uint32_t a, std::uint32_t b) { return keys_[a] < keys_[b]; });
    }
    for (std::uint32_t place = 0; place < order_.size(); ++place) ranks_[order_[place]] = place;
    std::vector<Block> sorted;
    sorted.reserve(order_.size());
    for (const std::uint32_t index : order_) {
      Block& block = sorted.emplace_back(std::move(blocks_[index]));
      if (block.next != kNone) block.next = ranks_[block.next];
      if (block.other != kNone) block.other = ranks_[block.other];
    }
    blocks_ = std::move(sorted);
  }

  std::vector<Block>& blocks_;
  Indices order_;
  Indices ranks_;
  std::vector<Indices> sources_;
  /// For each block, the ranks of the headers of the loops around it, outermost first.
  std::vector<Indices> keys_;
};

/// The first block that every path from either must reach. The joins of all later blocks are known.
std::uint32_t meet(const std::vector<Block>& blocks, std::uint32_t a, std::uint32_t b) {
  if (a == kNone || b == kNone) return std::min(a, b);
  while (a != b) {
    if (a > b) std::swap(a, b);
    a = blocks[a].join;
  }
  return a;
}

/// The last block of a loop counts as leading to all of the loop's exits.
std::uint32_t loop_join(const std::vector<Block>& blocks, std::uint32_t latch) {
  std::uint32_t join = kNone;
  for (std::uint32_t inner = blocks[latch].next; inner < latch; ++inner) {
    for (const std::uint32_t target : {blocks[inner].next, blocks[inner].other}) {
      if (target != kNone && target > latch) join = meet(blocks, join, target);
    }
  }
  return join == kNone ? blocks.size() - 1 : join;
}

void find_joins(std::vector<Block>& blocks) {
  // The last blocks of the loops around the current one, outermost first.
  Indices latches;
  for (std::uint32_t index = blocks.size() - 1; index-- > 0;) {
    Block& block = blocks[index];
    while (!latches.empty() && blocks[latches.back()].next > index) latches.pop_back();
    const bool is_latch = block.next <= index;
    if (is_latch) latches.push_back(index);
    block.join = is_latch ? loop_join(blocks, index) : meet(blocks, block.next, block.other);
    const auto left = std::ranges::find_if(latches, [&](std::uint32_t latch) { return latch < block.join; });
    block.region = left == latches.end() ? index + 1 : blocks[*left].next;
  }
}

}  // namespace

bool order_blocks(Function& function) {
  if (!BlockSorter(function.blocks).run()) return false;
  find_joins(function.blocks);
  return true;
}

}  // namespace clptx::lang::flow
