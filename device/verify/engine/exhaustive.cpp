#include "device/verify/engine/exhaustive.h"

#include <cfloat>
#include <future>
#include <mutex>
#include <random>
#include <utility>

#include "device/verify/engine/comparison.h"
#include "device/verify/engine/inputs.h"
#include "device/verify/engine/launcher.h"
#include "device/verify/engine/screen_kernel.h"

namespace clptx::verify {
namespace {

struct BlockRange {
  std::uint64_t first;
  std::uint64_t last;
  [[nodiscard]] std::uint64_t size() const { return last - first; }
};

BlockRange blocks_of(const Contract& contract, const Shard& shard) {
  const std::uint64_t blocks = (std::uint64_t{1} << contract.input_bits()) / kBlockSize;
  return {blocks * (shard.index - 1) / shard.count, blocks * shard.index / shard.count};
}

/// A block is the inputs that share their top 16 bits, which belong to the last operand if that has as many.
bool is_block_in_range(const Contract& contract, std::uint64_t block) {
  const int spare = contract.operands.back().bits - 16;
  if (contract.ranges.empty() || spare < 0) return true;
  return contract.ranges.back().overlaps(block << spare, ((block + 1) << spare) - 1);
}

/// Runs of at most `step` blocks, which hold all of the shard's that are in range.
std::vector<BlockRange> chunks_of(const ExhaustiveRun& run, std::uint64_t step) {
  const BlockRange all = blocks_of(*run.check.contract, run.options.shard);
  std::vector<BlockRange> chunks;
  for (std::uint64_t block = all.first; block < all.last; ++block) {
    if (!is_block_in_range(*run.check.contract, block)) continue;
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

class ScreenedRun {
 public:
  ScreenedRun(const ExhaustiveRun& run, const DeviceProgram& screen)
      : run_(run),
        contract_(*run.check.contract),
        screen_(screen),
        all_(blocks_of(contract_, run.options.shard)),
        step_(chunk_blocks(run.device, all_)),
        // One block more fills up the last vector.
        launcher_(run.driver, run.device, run.program, contract_, (step_ + 1) * kBlockSize,
                  run.check.can_number_inputs),
        rules_(run.driver.allocate(run.device, all_.last * kMaxResults * sizeof(BlockRule))),
        reports_(run.driver.allocate(run.device, (step_ + 1) * sizeof(BlockReport))),
        random_(run.options.seed) {}

  std::optional<Result> run() {
    write_rules();
    totals_.was_screened = true;
    const std::vector<BlockRange> chunks = chunks_of(run_, step_);
    block_count_ = count_blocks(chunks);
    plan_audit(0);
    const bool is_trusted = std::ranges::all_of(chunks, [&](const BlockRange& chunk) { return run_chunk(chunk); });
    return is_trusted && finish_audits() ? std::optional(totals_) : std::nullopt;
  }

 private:
  /// Of every so many blocks, the host rechecks one.
  static constexpr std::uint64_t kAuditPeriod = 4096;
  /// Once a failure is certain, the host rechecks no more suspect blocks than this.
  static constexpr int kBlocksAfterFailure = 4;
  static constexpr std::size_t kWorstPerChunk = 16;

  /// A block that the host rechecks while the device goes on.
  struct Audit {
    BlockReport claimed;
    std::future<Result> found;
  };

  /// Enough to keep a GPU busy between two calls, or little enough to stay in a processor's cache.
  static std::uint64_t chunk_blocks(const Device& device, const BlockRange& all) {
    const std::uint64_t wanted = device.kind == "CPU" ? std::max(32U, 4 * device.compute_units) : 4096;
    const std::uint64_t room = device.max_buffer_bytes / 4 / sizeof(Bits) / kBlockSize;
    return std::max<std::uint64_t>(std::min({wanted, room, all.size()}), 1);
  }

  void write_rules() {
    std::vector<std::array<BlockRule, kMaxResults>> rules(all_.last);
    split_among_threads(all_.size(), run_.threads, [&](unsigned part, std::size_t, std::size_t) {
      // Some stretches of numbers are far slower to compute with than others.
      constexpr std::uint64_t kStretch = 64;
      for (std::uint64_t block = all_.first; block < all_.last; ++block) {
        if (block / kStretch % run_.threads == part) rules[block] = rules_of_block(contract_, block);
      }
    });
    run_.driver.write(rules_, rules);
  }

  void plan_audit(std::uint64_t from) {
    audit_period_end_ = std::min(from + kAuditPeriod, block_count_);
    next_audit_ = from < block_count_ ? from + random_() % (audit_period_end_ - from) : block_count_;
  }

  void launch(std::string kernel, const BlockRange& chunk, std::uint64_t groups,
              const std::vector<driver::DeviceBuffer>& buffers, bool waits) {
    const std::uint64_t group_size = screen_group_size(run_.device);
    driver::KernelLaunch launch{
        .kernel = std::move(kernel),
        .arguments = {driver::value_argument(static_cast<std::uint32_t>(chunk.first * kBlockSize))},
        .global_size = {groups * group_size},
        .group_size = {group_size},
        .waits = waits};
    for (const driver::DeviceBuffer& buffer : buffers) launch.arguments.push_back(driver::buffer_argument(buffer));
    run_.driver.launch(screen_, launch);
  }

  void report_progress() const {
    run_.on_progress(static_cast<double>(blocks_done_) / static_cast<double>(block_count_));
  }

  bool run_chunk(const BlockRange& chunk) {
    report_progress();
    const driver::DeviceBuffer& out0 = launcher_.output(0);
    const driver::DeviceBuffer& out1 = launcher_.output(1);
    launch("clptx_prepare", chunk, chunk.size() + 1, {launcher_.input(0), launcher_.input(1), out0, out1, reports_},
           false);
    launcher_.launch(run_.which, run_.check, round_up(chunk.size() * kBlockSize, kAllLanes), false);
    launch("clptx_screen", chunk, chunk.size(), {out0, out1, rules_, reports_}, true);
    std::vector<BlockReport> reports = run_.driver.read<BlockReport>(reports_, chunk.size());
    for (std::uint64_t i = 0; i < chunk.size(); ++i, ++blocks_done_) {
      if (!take_block(chunk, i, reports[i])) return false;
    }
    confirm_worst(chunk, reports, &BlockReport::by_ulp, &Result::worst_ulp, &Observation::ulp);
    confirm_worst(chunk, reports, &BlockReport::by_absolute, &Result::worst_absolute, &Observation::absolute);
    return true;
  }

  /// Rows of the chunk that is on the device.
  Batch read_rows(const BlockRange& chunk, std::uint64_t row, std::size_t count) {
    const std::uint64_t lead = row % kAllLanes;
    Batch batch = numbered_inputs(contract_, chunk.first * kBlockSize + row - lead, lead + count);
    batch.first = lead;
    launcher_.read_outputs(batch, row - lead);
    return batch;
  }

  /// Adds what the host found in a block. Returns false if the screen's report cannot be true.
  bool take_rechecked(const BlockReport& claimed, const Result& found) {
    // The screen may take the ulp from the other side of a power of two.
    const double most_ulp = std::max(totals_.max_ulp(), 2.0 * claimed.by_ulp.error + 0.01);
    const bool claims_ulp =
        claimed.suspect == 0 && most_ulp < FLT_MAX && contract_.device_expectation.tolerance.absolute == 0;
    merge_results(totals_, found);
    return found.failed <= claimed.suspect && !(claims_ulp && found.max_ulp() > most_ulp);
  }

  bool finish_audits() {
    return std::ranges::all_of(audits_, [&](Audit& audit) { return take_rechecked(audit.claimed, audit.found.get()); });
  }

  /// Returns false if the report cannot be true. A block that the host rechecks is left with no worst case to confirm.
  bool take_block(const BlockRange& chunk, std::uint64_t index, BlockReport& report) {
    if (report.seen != kBlockSize) return false;
    const bool is_audited = blocks_done_ == next_audit_;
    if (is_audited) plan_audit(audit_period_end_);
    const bool is_suspect = report.suspect > 0 && (totals_.failed == 0 || blocks_left_-- > 0);
    if (!is_audited && !is_suspect && (report.noted == 0 || !totals_.noted_cases.empty())) {
      take_unchecked(chunk.first + index, report);
      return true;
    }
    const auto recheck = [this, batch = read_rows(chunk, index * kBlockSize, kBlockSize)](unsigned threads) {
      Result found = empty_result(run_.options);
      compare_batch(run_.check, batch, found, threads);
      return found;
    };
    if (is_audited && !is_suspect) {
      audits_.push_back({std::exchange(report, {}), std::async(std::launch::async, recheck, (run_.threads + 3) / 4)});
      return true;
    }
    report_progress();
    return take_rechecked(std::exchange(report, {}), recheck(run_.threads));
  }

  void take_unchecked(std::uint64_t block, const BlockReport& report) {
    totals_.inputs += kBlockSize - report.outside;
    totals_.unconfirmed += report.suspect;
    totals_.flushed += report.flushed;
    totals_.undefined += report.undefined;
    totals_.noted += report.noted;
    if (totals_.bins.empty() || report.undefined + report.outside == kBlockSize) return;
    const Bits operand = numbers::low_bits(block * kBlockSize + report.by_ulp.row, contract_.operands[0].bits);
    totals_.bins[error_bin(operand, contract_.range_of(0))].add(report.by_ulp.error, report.suspect > 0);
  }

  /// Goes down from the block with the largest error, while the screen claims more than the host has seen.
  void confirm_worst(const BlockRange& chunk, std::vector<BlockReport>& reports, BlockWorst BlockReport::* claim,
                     std::optional<Observation> Result::* known, double Observation::* error) {
    for (std::size_t i = 0; i < kWorstPerChunk; ++i) {
      const auto top = std::ranges::max_element(reports, {}, [&](const BlockReport& r) { return (r.*claim).error; });
      const BlockWorst worst = std::exchange((*top).*claim, {});
      const std::optional<Observation>& seen = totals_.*known;
      if (worst.error <= (seen ? static_cast<float>(std::min<double>((*seen).*error, FLT_MAX)) : 0)) return;
      const auto block = static_cast<std::uint64_t>(top - reports.begin());
      // The input is counted already.
      Result found = empty_result(run_.options);
      compare_batch(run_.check, read_rows(chunk, block * kBlockSize + worst.row % kBlockSize, 1), found);
      merge_observations(totals_, found);
    }
  }

  const ExhaustiveRun& run_;
  const Contract& contract_;
  const DeviceProgram& screen_;
  BlockRange all_;
  std::uint64_t step_;
  CheckLauncher launcher_;
  driver::DeviceBuffer rules_;
  driver::DeviceBuffer reports_;
  std::mt19937_64 random_;
  /// These four count the blocks that are in range.
  std::uint64_t block_count_ = 0;
  std::uint64_t blocks_done_ = 0;
  std::uint64_t next_audit_ = 0;
  std::uint64_t audit_period_end_ = 0;
  int blocks_left_ = kBlocksAfterFailure;
  Result totals_ = empty_result(run_.options);
  std::vector<Audit> audits_;
};

}  // namespace

Result ExhaustiveRun::on_host() const {
  // Each thread makes and compares chunks of its own, and holds the device only to run one.
  constexpr std::uint64_t kMostBlocks = 16;
  const Contract& contract = *check.contract;
  const std::uint64_t step =
      std::clamp<std::uint64_t>(count_blocks(chunks_of(*this, kMostBlocks)) / threads / 8, 1, kMostBlocks);
  const std::vector<BlockRange> chunks = chunks_of(*this, step);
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

std::optional<Result> ExhaustiveRun::screened(const DeviceProgram& screen) const {
  return ScreenedRun(*this, screen).run();
}

}  // namespace clptx::verify
