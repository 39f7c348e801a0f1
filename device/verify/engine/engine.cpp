#include "device/verify/engine/engine.h"

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "device/verify/engine/blocks.h"
#include "device/verify/engine/comparison.h"
#include "device/verify/engine/exhaustive.h"
#include "device/verify/engine/inputs.h"
#include "device/verify/engine/launcher.h"
#include "support/text.h"

namespace clptx::verify {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

struct Job {
  const Check* check;
  Result* result;
};

bool runs_exhaustively(const Check& check, const RunOptions& options) {
  const int bits = check.contract ? check.contract->input_bits() : 0;
  return options.exhaustive && bits > kAlwaysExhaustiveBits && bits <= 32;
}

/// What the workers share.
class SharedState {
 public:
  SharedState(const Toolchain& chosen_toolchain, const Device& chosen_device, const RunOptions& given,
              std::span<const Job> jobs)
      : toolchain(chosen_toolchain),
        device(chosen_device),
        options(given),
        threads(given.threads != 0 ? given.threads : std::max(1U, std::thread::hardware_concurrency())),
        progress_{.total = jobs.size()} {
    for (const Job& job : jobs) total_work_ += work_of(*job.check);
  }

  bool should_stop() {
    const std::scoped_lock lock(mutex_);
    if (!failure_ && options.give_up && options.give_up()) failure_ = std::make_exception_ptr(Cancelled());
    return static_cast<bool>(failure_);
  }

  /// Keeps the first exception, and makes every worker stop.
  void fail(std::exception_ptr failure) {
    const std::scoped_lock lock(mutex_);
    if (!failure_) failure_ = std::move(failure);
  }

  void throw_if_failed() {
    if (should_stop()) std::rethrow_exception(failure_);
  }

  void advance(const Check& check, double fraction) {
    throw_if_failed();
    const std::scoped_lock lock(mutex_);
    const double work = finished_work_ + fraction * work_of(check);
    if (fraction == 1) {
      finished_work_ = work;
      ++progress_.finished;
    }
    progress_.current = check.signature;
    progress_.fraction = std::max(progress_.fraction, work / total_work_);
    if (options.on_progress) options.on_progress(progress_);
  }

  const Toolchain& toolchain;
  const Device& device;
  const RunOptions& options;
  const unsigned threads;
  /// An exhaustive run takes the whole device, or all the host's threads.
  std::mutex exhaustive_mutex;

 private:
  [[nodiscard]] double work_of(const Check& check) const { return runs_exhaustively(check, options) ? 100 : 1; }

  std::mutex mutex_;
  std::exception_ptr failure_;
  Progress progress_;
  double total_work_ = 0;
  double finished_work_ = 0;
};

/// The line of a compiler's log that says most.
std::string first_error_line(std::string_view log) {
  const Strings lines = split(log, "\n");
  const auto error = std::ranges::find_if(lines, [](const std::string& line) {
    return has_text(lower_case(line), "error") || has_text(line, "Cannot find") || has_text(line, "fatal");
  });
  return error != lines.end() ? *error : join(lines, " ");
}

/// A sample takes milliseconds, and a builtin that hangs does so in overload after overload.
Clock::duration sample_time_limit(const RunOptions& options, std::size_t inputs) {
  const auto least = std::chrono::milliseconds(5000);
  return std::max(options.time_limit / 20, least) * static_cast<int>(1 + (inputs >> 18));
}

bool is_all_poison(const Column& column) {
  return std::ranges::all_of(column.bytes(), [](std::byte byte) { return byte == std::byte{kPoison}; });
}

/// One thread, with a driver of its own.
class CheckWorker {
 public:
  explicit CheckWorker(SharedState& run)
      : run_(run), driver_({.time_limit = run.options.time_limit, .give_up = [this] {
                              return run_.should_stop() || Clock::now() > deadline_;
                            }}) {}

  /// The jobs share a program.
  void work(std::span<const Job> jobs) {
    std::optional<DeviceProgram> program = build(jobs);
    for (std::uint32_t which = 0; program && which < jobs.size(); ++which) {
      const auto& [check, result] = jobs[which];
      run_.advance(*check, 0);
      try {
        verify(*program, which, *check, *result);
      } catch (const platform::WorkerLost& lost) {
        const bool is_late = Clock::now() > std::exchange(deadline_, Clock::time_point::max());
        result->verdict = Verdict::fail;
        result->note = is_late ? "the kernel hangs" : lost.what();
        // The same source again is likely to be in the driver's cache.
        if (which + 1 < jobs.size()) program = compile(jobs);
      }
      run_.advance(*check, 1);
    }
  }

 private:
  /// The sample of one contract, on the device.
  struct Sample {
    const Contract* contract;
    Batch batch;
    CheckLauncher launcher;
    /// The outputs of the last check that passed. Equal ones need not be compared again.
    std::vector<Column> passing_outputs;
    Result passing_totals;
  };

  DeviceProgram compile(std::span<const Job> jobs) {
    sample_.reset();
    screen_.reset();
    screen_source_.clear();
    is_warm_ = false;
    std::vector<const Check*> checks;
    for (const Job& job : jobs) checks.push_back(job.check);
    run_.advance(*checks.front(), 0);
    return driver_.build(run_.device, run_.toolchain.program(checks), checks.front()->build_options);
  }

  /// If the program does not build, it does the jobs by halves, and returns nothing.
  std::optional<DeviceProgram> build(std::span<const Job> jobs) {
    std::string build_error;
    try {
      return compile(jobs);
    } catch (const Error& error) {
      run_.throw_if_failed();
      if (run_.toolchain.has_user_code) throw;
      build_error = first_error_line(error.what());
    }
    if (jobs.size() == 1) {
      jobs.front().result->note = "the driver does not build it: " + build_error;
      run_.advance(*jobs.front().check, 1);
    } else {
      work(jobs.first(jobs.size() / 2));
      work(jobs.subspan(jobs.size() / 2));
    }
    return std::nullopt;
  }

  Result try_sample(const DeviceProgram& program, std::uint32_t which, const Check& check) {
    if (!sample_ || sample_->contract != check.contract.get()) {
      Batch batch = sample_inputs(*check.contract, run_.options.samples, run_.options.seed);
      CheckLauncher launcher(driver_, run_.device, program, *check.contract, batch.count);
      launcher.write_inputs(batch);
      sample_.emplace(Sample{check.contract.get(), std::move(batch), std::move(launcher)});
    }
    auto& [contract, batch, launcher, passing_outputs, passing_totals] = *sample_;
    // Some drivers compile at a program's first launch.
    if (!is_warm_) launcher.launch(which, check, 0);
    is_warm_ = true;
    const Clock::time_point start = Clock::now();
    launcher.poison_outputs();
    deadline_ = start + sample_time_limit(run_.options, batch.count);
    launcher.launch(which, check, batch.count);
    deadline_ = Clock::time_point::max();
    launcher.read_outputs(batch);
    const bool is_repeat = batch.outputs == passing_outputs;
    Result totals = is_repeat ? passing_totals : empty_result(run_.options);
    if (!is_repeat) compare_batch(check, batch, totals, run_.options.exhaustive ? (run_.threads + 3) / 4 : 1);
    if (is_all_poison(batch.outputs.front())) totals.note = "the kernel wrote nothing";
    if (totals.failed == 0) {
      passing_outputs = batch.outputs;
      passing_totals = totals;
    }
    totals.seconds = seconds_since(start);
    return totals;
  }

  /// `rules` has no value if the host is to compare every input.
  Result run_exhaustively(const DeviceProgram& program, std::uint32_t which, const Check& check,
                          std::future<std::vector<BlockRule>> rules) {
    if (const std::string source = rules.valid() ? screen_source(check, run_.device) : ""; source != screen_source_) {
      screen_ = rules.valid() ? std::optional(run_.toolchain.build_screen(driver_, source)) : std::nullopt;
      screen_source_ = source;
    }
    const std::scoped_lock lock(run_.exhaustive_mutex);
    const Clock::time_point start = Clock::now();
    const ExhaustiveRun run{
        driver_, run_.device,  program,      which,
        check,   run_.options, run_.threads, [&](double fraction) { run_.advance(check, fraction); }};
    const std::optional<Result> screened = screen_ ? run.screened(*screen_, rules.get()) : std::nullopt;
    Result totals = screened ? *screened : run.on_host();
    totals.seconds = seconds_since(start);
    return totals;
  }

  void verify(const DeviceProgram& program, std::uint32_t which, const Check& check, Result& result) {
    // The rules are worked out while the sample runs and the screen is built.
    std::future<std::vector<BlockRule>> rules;
    if (runs_exhaustively(check, run_.options) && run_.toolchain.build_screen && !run_.options.host_only &&
        can_screen(*check.contract, run_.device))
      rules = std::async(std::launch::async, block_rules, std::cref(*check.contract), run_.options.shard,
                         (run_.threads + 1) / 2);
    const Result sample = try_sample(program, which, check);
    result.note = sample.note;
    result.seconds = sample.seconds;
    if (runs_exhaustively(check, run_.options) && sample.note.empty()) {
      const Result exhaustive = run_exhaustively(program, which, check, std::move(rules));
      merge_observations(result, sample);
      merge_results(result, exhaustive);
      result.failed = std::max<std::uint64_t>(result.failed, result.failures.size());
      result.noted = std::max<std::uint64_t>(result.noted, result.noted_cases.size());
      result.was_screened = exhaustive.was_screened;
      result.is_exhaustive = run_.options.shard.count == 1;
      result.seconds += exhaustive.seconds;
    } else {
      merge_results(result, sample);
      result.is_exhaustive = check.contract->input_bits() <= kAlwaysExhaustiveBits;
    }
    result.verdict = result.contract.accuracy_text.empty() ? Verdict::measured : Verdict::pass;
    if (result.failed > 0 || !result.note.empty()) result.verdict = Verdict::fail;
    if (result.verdict != Verdict::fail && result.undefined == result.inputs && sample.undefined == sample.inputs) {
      result.verdict = Verdict::skipped;
      result.note = "no input has a defined result";
    }
    if (result.verdict == Verdict::pass && result.max_ulp() == 0) result.bins = std::vector<ErrorBin>();
  }

  SharedState& run_;
  Clock::time_point deadline_ = Clock::time_point::max();
  driver::Driver driver_;
  bool is_warm_ = false;
  std::optional<Sample> sample_;
  std::optional<DeviceProgram> screen_;
  std::string screen_source_;
};

/// A build has a high fixed cost, but a long one cannot be shared among the workers.
std::vector<std::span<const Job>> split_into_programs(std::span<const Job> jobs, std::size_t workers) {
  std::size_t total = 0;
  for (const Job& job : jobs) total += job.check->weight;
  const std::size_t limit = std::clamp<std::size_t>(total / workers + 1, 16, 240);
  std::vector<std::span<const Job>> programs;
  while (!jobs.empty()) {
    const std::string& options = jobs.front().check->build_options;
    std::size_t count = 0;
    for (std::size_t weight = 0;
         count < jobs.size() && weight < limit && jobs[count].check->build_options == options;) {
      weight += jobs[count++].check->weight;
    }
    programs.push_back(jobs.first(count));
    jobs = jobs.subspan(count);
  }
  return programs;
}

}  // namespace

std::vector<Result> run_checks(std::span<const Check> checks, const Toolchain& toolchain, const Device& device,
                               const RunOptions& options) {
  constexpr std::size_t kMostDrivers = 12;
  std::vector<Result> results;
  results.reserve(checks.size());
  std::vector<Job> jobs;
  for (std::size_t i = 0; i < checks.size(); ++i) {
    const Check& check = checks[i];
    // By place, and not by what is skipped, so that shards on unlike devices leave no gap.
    const bool is_ours = i * options.shard.count / checks.size() + 1 == options.shard.index;
    if (!is_ours && !runs_exhaustively(check, options)) continue;
    const bool is_related = !jobs.empty() && jobs.back().check->contract == check.contract;
    results.push_back({.name = check.name,
                       .signature = check.signature,
                       .contract = check.contract ? *check.contract : Contract(),
                       .note = check.skip_reason,
                       .lanes = check.lanes,
                       .family = is_related ? jobs.back().result->family : i});
    if (check.contract) jobs.push_back({&check, &results.back()});
  }
  std::ranges::stable_sort(jobs, {}, [](const Job& job) -> const std::string& { return job.check->build_options; });

  SharedState run(toolchain, device, options, jobs);
  const std::size_t most_workers = std::min<std::size_t>(run.threads, kMostDrivers);
  const std::vector<std::span<const Job>> programs = split_into_programs(jobs, most_workers);
  std::atomic<std::size_t> next = 0;
  const auto workers = static_cast<unsigned>(std::clamp<std::size_t>(programs.size(), 1, most_workers));
  split_among_threads(workers, workers, [&](unsigned, std::size_t, std::size_t) {
    try {
      CheckWorker worker(run);
      for (std::size_t i = next++; i < programs.size(); i = next++) worker.work(programs[i]);
    } catch (...) {
      run.fail(std::current_exception());
    }
  });
  run.throw_if_failed();
  return results;
}

}  // namespace clptx::verify
