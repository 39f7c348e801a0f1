// An exhaustive run whose results the device screens. It works on one chunk while the host looks into the one before.

#include <cfloat>
#include <future>
#include <map>
#include <random>
#include <utility>

#include "device/verify/engine/blocks.h"
#include "device/verify/engine/comparison.h"
#include "device/verify/engine/exhaustive.h"
#include "device/verify/engine/inputs.h"
#include "device/verify/engine/launcher.h"

namespace clptx::verify {
namespace {

class ScreenedRun {
 public:
  ScreenedRun(const ExhaustiveRun& run, const DeviceProgram& screen, const std::vector<BlockRule>& rules)
      : run_(run),
        contract_(*run.check.contract),
        screen_(screen),
        step_(chunk_blocks(run.device, blocks_of(contract_, run.options.shard))),
        rules_(run.driver.allocate(run.device, rules.size() * sizeof(BlockRule))),
        reports_(run.driver.allocate(run.device, (step_ + 1) * sizeof(BlockReport))),
        random_(run.options.seed) {
    run.driver.write(rules_, rules);
    // One block more fills up the last vector.
    while (launchers_.size() < 2)
      launchers_.emplace_back(run.driver, run.device, run.program, contract_, (step_ + 1) * kBlockSize,
                              run.check.can_number_inputs);
  }

  std::optional<Result> run() {
    totals_.was_screened = true;
    const std::vector<BlockRange> ranges = chunks_of(contract_, run_.options.shard, step_);
    const auto chunk_at = [&](std::size_t i) { return Chunk{ranges[i], launchers_[i % 2]}; };
    block_count_ = count_blocks(ranges);
    plan_audit(0);
    AuditedRows next = ranges.empty() ? AuditedRows() : start(chunk_at(0));
    std::vector<BlockReport> reports;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
      const Chunk chunk = chunk_at(i);
      report_progress();
      reports.resize(chunk.blocks.size());
      run_.driver.read_bytes(reports_, std::as_writable_bytes(std::span(reports)));
      // A later read would wait for the next chunk.
      for (auto& [index, rows] : next) chunk.launcher.read_outputs(rows, index * kBlockSize - rows.first);
      AuditedRows audited = std::exchange(next, i + 1 < ranges.size() ? start(chunk_at(i + 1)) : AuditedRows());
      if (!take_chunk(chunk, reports, std::move(audited))) return std::nullopt;
    }
    return finish_audits() ? std::optional(totals_) : std::nullopt;
  }

 private:
  /// Of every so many blocks, the host rechecks one.
  static constexpr std::uint64_t kAuditPeriod = 4096;
  /// Once a failure is certain, the host rechecks no more suspect blocks than this.
  static constexpr int kBlocksAfterFailure = 4;
  static constexpr std::size_t kWorstPerChunk = 16;

  struct Chunk {
    BlockRange blocks;
    CheckLauncher& launcher;
  };

  /// By the block's place in its chunk.
  using AuditedRows = std::map<std::uint64_t, Batch>;

  /// A block that the host rechecks while the run goes on.
  struct Audit {
    BlockReport claimed;
    std::future<Result> found;
  };

  /// Enough to keep a GPU busy between two calls, or little enough to stay in a processor's cache.
  static std::uint64_t chunk_blocks(const Device& device, const BlockRange& all) {
    const std::uint64_t wanted = device.kind == "CPU" ? std::max(32U, 4 * device.compute_units) : 8192;
    const std::uint64_t room = device.max_buffer_bytes / 8 / sizeof(Bits) / kBlockSize;
    return std::max<std::uint64_t>(std::min({wanted, room, all.size()}), 1);
  }

  void plan_audit(std::uint64_t from) {
    audit_period_end_ = std::min(from + kAuditPeriod, block_count_);
    next_audit_ = from < block_count_ ? from + random_() % (audit_period_end_ - from) : block_count_;
  }

  void report_progress() const {
    run_.on_progress(static_cast<double>(blocks_done_) / static_cast<double>(block_count_));
  }

  void queue(std::string kernel, const BlockRange& blocks, std::uint64_t groups,
             const std::vector<driver::DeviceBuffer>& buffers) {
    const std::uint64_t group_size = screen_group_size(run_.device);
    driver::KernelLaunch launch{
        .kernel = std::move(kernel),
        .arguments = {driver::value_argument(static_cast<std::uint32_t>(blocks.first * kBlockSize))},
        .global_size = {groups * group_size},
        .group_size = {group_size},
        .waits = false};
    for (const driver::DeviceBuffer& buffer : buffers) launch.arguments.push_back(driver::buffer_argument(buffer));
    run_.driver.launch(screen_, launch);
  }

  /// Queues its kernels. Returns the inputs of its blocks that are to be audited.
  AuditedRows start(const Chunk& chunk) {
    const auto& [blocks, launcher] = chunk;
    queue("clptx_prepare", blocks, blocks.size() + 1,
          {launcher.input(0), launcher.input(1), launcher.output(0), launcher.output(1), reports_});
    launcher.launch(run_.which, run_.check, round_up(blocks.size() * kBlockSize, kAllLanes), false);
    queue("clptx_screen", blocks, blocks.size(), {launcher.output(0), launcher.output(1), rules_, reports_});
    AuditedRows audited;
    for (; next_audit_ < blocks_started_ + blocks.size(); plan_audit(audit_period_end_))
      audited.emplace(next_audit_ - blocks_started_,
                      inputs_at(chunk, (next_audit_ - blocks_started_) * kBlockSize, kBlockSize));
    blocks_started_ += blocks.size();
    return audited;
  }

  /// The batch begins with the whole vector that holds the row.
  [[nodiscard]] Batch inputs_at(const Chunk& chunk, std::uint64_t row, std::size_t count) const {
    const std::uint64_t lead = row % kAllLanes;
    Batch batch = numbered_inputs(contract_, chunk.blocks.first * kBlockSize + row - lead, lead + count);
    batch.first = lead;
    return batch;
  }

  Batch read_rows(const Chunk& chunk, std::uint64_t row, std::size_t count) {
    Batch batch = inputs_at(chunk, row, count);
    chunk.launcher.read_outputs(batch, row - batch.first);
    return batch;
  }

  [[nodiscard]] Result recheck(const Batch& batch, unsigned threads) const {
    Result found = empty_result(run_.options);
    compare_batch(run_.check, batch, found, threads);
    return found;
  }

  /// Adds what the host found in a block. Returns false if the screen's report cannot be true.
  bool take_rechecked(const BlockReport& claimed, const Result& found) {
    // The screen may take the ulp from the other side of a power of two.
    const double most_ulp = std::max(totals_.max_ulp(), 2.0 * claimed.by_ulp.error + 0.01);
    const bool claims_ulp =
        claimed.suspect == 0 && most_ulp < FLT_MAX && contract_.device_expectation.tolerance.absolute == 0;
    merge_results(totals_, found);
    return found.failed <= claimed.suspect && (!claims_ulp || found.max_ulp() <= most_ulp);
  }

  bool finish_audits() {
    return std::ranges::all_of(audits_, [&](Audit& audit) { return take_rechecked(audit.claimed, audit.found.get()); });
  }

  /// Returns false if a report cannot be true. A block that the host rechecks is left with no worst case to confirm.
  bool take_chunk(const Chunk& chunk, std::vector<BlockReport>& reports, AuditedRows audited) {
    for (std::uint64_t i = 0; i < reports.size(); ++i, ++blocks_done_) {
      BlockReport& report = reports[i];
      if (report.seen != kBlockSize) return false;
      const bool is_suspect = report.suspect > 0 && (totals_.failed == 0 || blocks_left_-- > 0);
      if (is_suspect || (report.noted > 0 && totals_.noted_cases.empty())) {
        report_progress();
        if (!take_rechecked(std::exchange(report, {}),
                            recheck(read_rows(chunk, i * kBlockSize, kBlockSize), run_.threads)))
          return false;
      } else if (auto rows = audited.extract(i)) {
        audits_.push_back({std::exchange(report, {}), std::async(std::launch::async, &ScreenedRun::recheck, this,
                                                                 std::move(rows.mapped()), (run_.threads + 1) / 2)});
      } else {
        take_unchecked(chunk.blocks.first + i, report);
      }
    }
    confirm_worst(chunk, reports, &BlockReport::by_ulp, &Result::worst_ulp, &Observation::ulp);
    confirm_worst(chunk, reports, &BlockReport::by_absolute, &Result::worst_absolute, &Observation::absolute);
    return true;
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
  void confirm_worst(const Chunk& chunk, std::vector<BlockReport>& reports, BlockWorst BlockReport::* claim,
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
  std::uint64_t step_;
  std::vector<CheckLauncher> launchers_;
  driver::DeviceBuffer rules_;
  driver::DeviceBuffer reports_;
  std::mt19937_64 random_;
  /// These five count the blocks that are in range.
  std::uint64_t block_count_ = 0;
  std::uint64_t blocks_started_ = 0;
  std::uint64_t blocks_done_ = 0;
  std::uint64_t next_audit_ = 0;
  std::uint64_t audit_period_end_ = 0;
  int blocks_left_ = kBlocksAfterFailure;
  Result totals_ = empty_result(run_.options);
  std::vector<Audit> audits_;
};

}  // namespace

std::optional<Result> ExhaustiveRun::screened(const DeviceProgram& screen, const std::vector<BlockRule>& rules) const {
  return ScreenedRun(*this, screen, rules).run();
}

}  // namespace clptx::verify
