#include "device/verify/engine/exhaustive.h"

#include <cfloat>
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

/// Calls `work` for each run of at most `step` blocks, until it returns false.
bool for_each_chunk(const ExhaustiveRun& run, std::uint64_t step, const std::function<bool(const BlockRange&)>& work) {
  const BlockRange all = blocks_of(*run.check.contract, run.options.shard);
  for (std::uint64_t first = all.first; first < all.last; first += step) {
    run.on_progress(static_cast<double>(first - all.first) / static_cast<double>(all.size()));
    if (!work({first, std::min(first + step, all.last)})) return false;
  }
  return true;
}

BlockRule rule_of(const Expectation& expected) {
  const Tolerance& tolerance = expected.tolerance;
  return {static_cast<std::uint16_t>(tolerance.kind), static_cast<std::uint16_t>(expected.allows_either_zero ? 1 : 0),
          static_cast<float>(tolerance.ulp), static_cast<float>(tolerance.absolute),
          static_cast<float>(tolerance.relative)};
}

BlockRule stricter(const BlockRule& a, const BlockRule& b) {
  if (a.kind != b.kind) return a.kind < b.kind ? a : b;
  return {a.kind, std::min(a.allows_either_zero, b.allows_either_zero), std::min(a.ulp, b.ulp),
          std::min(a.absolute, b.absolute), std::min(a.relative, b.relative)};
}

/// Takes the stricter of the tolerances at a block's two ends. Its very first input is a round number, often with a
/// special value of its own, and counts only where the rest are undefined.
std::vector<BlockRule> block_rules(const Contract& contract, const BlockRange& blocks, unsigned threads) {
  constexpr auto kUndefinedKind = static_cast<std::uint16_t>(Tolerance::Kind::undefined);
  std::vector<BlockRule> rules(blocks.last * kMaxResults);
  split_among_threads(blocks.size(), threads, [&](unsigned, std::size_t first, std::size_t last) {
    for (std::uint64_t block = blocks.first + first; block < blocks.first + last; ++block) {
      const auto at = [&](std::uint64_t row) { return contract.expect({block * kBlockSize + row}, Reference::fast); };
      const Expectations low = at(1);
      const Expectations high = at(kBlockSize - 1);
      for (std::size_t i = 0; i < contract.results.size(); ++i) {
        const BlockRule rule = stricter(rule_of(low[i]), rule_of(high[i]));
        rules[block * kMaxResults + i] = rule.kind == kUndefinedKind ? rule_of(at(0)[i]) : rule;
      }
    }
  });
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
        launcher_(run.driver, run.device, run.program, contract_, (step_ + 1) * kBlockSize),
        rules_(run.driver.allocate(run.device, all_.last * kMaxResults * sizeof(BlockRule))),
        reports_(run.driver.allocate(run.device, step_ * sizeof(BlockReport))),
        random_(run.options.seed) {}

  std::optional<Result> run() {
    run_.driver.write(rules_, block_rules(contract_, all_, run_.threads));
    totals_.was_screened = true;
    plan_audit(all_.first);
    const bool is_trusted = for_each_chunk(run_, step_, [&](const BlockRange& chunk) { return run_chunk(chunk); });
    return is_trusted ? std::optional(totals_) : std::nullopt;
  }

 private:
  /// Of every so many blocks, the host rechecks one.
  static constexpr std::uint64_t kAuditPeriod = 4096;
  /// Once a failure is certain, the host rechecks no more suspect blocks than this.
  static constexpr int kBlocksAfterFailure = 4;
  static constexpr std::size_t kWorstPerChunk = 16;

  /// Enough to fill a GPU, or little enough to stay in a processor's cache.
  static std::uint64_t chunk_blocks(const Device& device, const BlockRange& all) {
    const std::uint64_t wanted = device.kind == "CPU" ? std::max(32U, 4 * device.compute_units) : 2048;
    const std::uint64_t room = device.max_buffer_bytes / 4 / sizeof(Bits) / kBlockSize;
    return std::max<std::uint64_t>(std::min({wanted, room, all.size()}), 1);
  }

  void plan_audit(std::uint64_t from) {
    audit_period_end_ = std::min(from + kAuditPeriod, all_.last);
    next_audit_ = from < all_.last ? from + random_() % (audit_period_end_ - from) : all_.last;
  }

  void launch(std::string kernel, const BlockRange& chunk, std::uint64_t groups,
              const std::vector<driver::DeviceBuffer>& buffers) {
    const std::uint64_t group_size = screen_group_size(run_.device);
    driver::KernelLaunch launch{
        .kernel = std::move(kernel),
        .arguments = {driver::value_argument(static_cast<std::uint32_t>(chunk.first * kBlockSize))},
        .global_size = {groups * group_size},
        .group_size = {group_size}};
    for (const driver::DeviceBuffer& buffer : buffers) launch.arguments.push_back(driver::buffer_argument(buffer));
    run_.driver.launch(screen_, launch);
  }

  bool run_chunk(const BlockRange& chunk) {
    launch("clptx_prepare", chunk, chunk.size() + 1, {launcher_.input(0), launcher_.output(0), launcher_.output(1)});
    launcher_.launch(run_.which, run_.check, round_up(chunk.size() * kBlockSize, kAllLanes));
    run_.driver.fill(reports_, kPoison);
    launch("clptx_screen", chunk, chunk.size(), {launcher_.output(0), launcher_.output(1), rules_, reports_});
    std::vector<BlockReport> reports = run_.driver.read<BlockReport>(reports_, chunk.size());
    for (std::uint64_t i = 0; i < chunk.size(); ++i) {
      if (!take_block(chunk, i, reports[i])) return false;
    }
    confirm_worst(chunk, reports, &BlockReport::by_ulp, &Result::worst_ulp, &Observation::ulp);
    confirm_worst(chunk, reports, &BlockReport::by_absolute, &Result::worst_absolute, &Observation::absolute);
    return true;
  }

  /// Compares rows of the chunk that is on the device.
  void compare_on_host(const BlockRange& chunk, std::uint64_t row, std::size_t count, Result& totals) {
    const std::uint64_t lead = row % kAllLanes;
    Batch batch = numbered_inputs(contract_, chunk.first * kBlockSize + row - lead, lead + count);
    batch.first = lead;
    launcher_.read_outputs(batch, row - lead);
    compare_batch(run_.check, batch, totals, count == 1 ? 1 : run_.threads);
  }

  /// Returns false if the report cannot be true. A block that the host rechecks is left with no worst case to confirm.
  bool take_block(const BlockRange& chunk, std::uint64_t index, BlockReport& report) {
    if (report.seen != kBlockSize) return false;
    const std::uint64_t block = chunk.first + index;
    const bool is_audited = block == next_audit_;
    if (is_audited) plan_audit(audit_period_end_);
    if (is_audited || (report.suspect > 0 && (totals_.failed == 0 || blocks_left_-- > 0))) {
      run_.on_progress(static_cast<double>(block - all_.first) / static_cast<double>(all_.size()));
      const BlockReport claimed = std::exchange(report, {});
      const std::uint64_t most_failed = totals_.failed + claimed.suspect;
      // The screen may take the ulp from the other side of a power of two.
      const double most_ulp = std::max(totals_.max_ulp(), 2.0 * claimed.by_ulp.error + 0.01);
      compare_on_host(chunk, index * kBlockSize, kBlockSize, totals_);
      const bool has_hidden_error = totals_.max_ulp() > most_ulp && claimed.suspect == 0 && most_ulp < FLT_MAX;
      return totals_.failed <= most_failed && !has_hidden_error;
    }
    merge_results(totals_, {.inputs = kBlockSize,
                            .unconfirmed = report.suspect,
                            .flushed = report.flushed,
                            .undefined = report.undefined});
    if (!totals_.bins.empty() && report.undefined < kBlockSize) {
      totals_.bins[error_bin(block * kBlockSize, contract_.operands[0])].add(report.by_ulp.error, report.suspect > 0);
    }
    return true;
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
      compare_on_host(chunk, block * kBlockSize + worst.row % kBlockSize, 1, found);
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
  std::uint64_t next_audit_ = 0;
  std::uint64_t audit_period_end_ = 0;
  int blocks_left_ = kBlocksAfterFailure;
  Result totals_ = empty_result(run_.options);
};

}  // namespace

Result ExhaustiveRun::on_host() const {
  const std::uint64_t step = std::uint64_t{4} * threads;
  CheckLauncher launcher(driver, device, program, *check.contract, round_up(step * kBlockSize, kAllLanes));
  Result totals = empty_result(options);
  for_each_chunk(*this, step, [&](const BlockRange& chunk) {
    Batch batch = numbered_inputs(*check.contract, chunk.first * kBlockSize, chunk.size() * kBlockSize);
    launcher.write_inputs(batch);
    launcher.poison_outputs();
    launcher.launch(which, check, batch.count);
    launcher.read_outputs(batch);
    compare_batch(check, batch, totals, threads);
    return true;
  });
  return totals;
}

std::optional<Result> ExhaustiveRun::screened(const DeviceProgram& screen) const {
  return ScreenedRun(*this, screen).run();
}

}  // namespace clptx::verify
