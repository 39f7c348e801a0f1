#include "device/verify/ptx/matrix_checks.h"

#include <atomic>
#include <map>
#include <mutex>
#include <thread>

#include "device/run/ptx_build.h"
#include "device/run/ptx_instruction.h"
#include "device/verify/ptx/matrix_comparison.h"
#include "device/verify/ptx/matrix_inputs.h"
#include "model/forms/listing.h"

namespace clptx::verify {
namespace {

constexpr std::uint64_t kElementsPerLaunch = std::uint64_t{1} << 21;
constexpr unsigned kMostMatrixDrivers = 16;

/// The work on one form, which goes in launches of many tiles.
struct MatrixPlan {
  MatrixPlan(const db::MatrixProduct& checked, int sm, std::size_t samples)
      : product(&checked), model(db::tensor_model(checked, sm)) {
    // At least this many, since a warp may compute several products at once.
    const std::uint64_t size = static_cast<std::uint64_t>(checked.m) * checked.n;
    const std::uint64_t elements = size + static_cast<std::uint64_t>(checked.m + checked.n) * checked.k;
    const std::uint64_t unit = kLayoutTiles * size * (checked.m == 8 ? 4 : 1);
    dots = std::max(samples * kDotsPerSample, 2 * unit);
    dots_per_launch = std::max<std::uint64_t>(kElementsPerLaunch * size / elements / unit, 2) * unit;
    // Without a model, there is nothing to hold more than the first launch to.
    if (!model) dots = std::min(dots, dots_per_launch);
  }

  [[nodiscard]] std::uint64_t launches() const { return (dots + dots_per_launch - 1) / dots_per_launch; }

  const db::MatrixProduct* product;
  std::optional<db::TensorModel> model;
  std::uint64_t dots = 0;
  std::uint64_t dots_per_launch = 0;
};

Result run_launch(const MatrixPlan& plan, std::uint64_t launch, const run::MatrixKernel& kernel,
                  const TileRunner& runner, std::uint64_t seed) {
  const db::MatrixProduct& product = *plan.product;
  const std::uint64_t size = kernel.blank_tile().c.size();
  const std::uint64_t first = launch * plan.dots_per_launch;
  const std::uint64_t count = std::min(plan.dots_per_launch, plan.dots - first);
  std::vector<run::MatrixTile> tiles;
  for (std::uint64_t at = 0; at < count; at += size)
    tiles.push_back(sample_tile(product, kernel, (first + at) / size, seed));
  runner(product, kernel, tiles);

  Result result;
  const numbers::Accumulation how = plan.model ? plan.model->accumulation : plain_accumulation(product);
  const std::size_t layout_tiles = launch == 0 ? kLayoutTiles : 0;
  for (std::size_t i = 0; i < layout_tiles; ++i) compare_tile(product, how, tiles[i], size, result);
  if (result.failed > 0) {
    result.note = "even small integers give wrong sums, so the elements are not where the layouts say";
    return result;
  }
  for (std::size_t i = layout_tiles; plan.model && i < tiles.size(); ++i)
    compare_tile(product, how, tiles[i], std::min(size, count - i * size), result);
  result.inputs = count;
  if (launch == 0 && (!plan.model || result.failed > 0))
    result.note = found_accumulation(product, std::span(tiles).subspan(layout_tiles));
  return result;
}

/// Shares the launches of all forms among threads.
class MatrixRun {
 public:
  MatrixRun(const forms::Platform& platform, const RunOptions& options) : platform_(platform), options_(options) {}

  void add(const MatrixCheck& check) {
    const db::MatrixProduct& product = check.product;
    const forms::Target target{platform_.target.value_or(forms::Target()).number};
    const MatrixPlan& plan = plans_.emplace_back(product, target.number, options_.samples);
    const std::string family = fmt::format("{} {} {} {} {} {}", product.reading.form->opcode, product.is_sparse,
                                           product.a_type, product.b_type, product.c_type, product.d_type);
    Result& result =
        results_.emplace_back(Result{.name = product.mnemonic,
                                     .signature = forms::with_operands(product.mnemonic, product.reading.parameters),
                                     .note = check.skip_reason,
                                     // Counting down keeps them apart from those of other checks.
                                     .family = families_.try_emplace(family, ~families_.size()).first->second});
    if (!check.skip_reason.empty()) return;
    result.verdict = plan.model ? Verdict::pass : Verdict::measured;
    result.contract.results = {product.d};
    if (plan.model) {
      result.contract.accuracy_text = fmt::format("the model of {} ({}): it {}", target.text(), plan.model->evidence(),
                                                  db::describe(plan.model->accumulation, product));
    }
    for (std::uint64_t launch = 0; launch < plan.launches(); ++launch) jobs_.push_back({plans_.size() - 1, launch});
  }

  std::vector<Result> finish(const std::function<TileRunner()>& new_runner) {
    const unsigned threads =
        options_.threads > 0 ? options_.threads : std::max(std::thread::hardware_concurrency(), 1U);
    {
      std::vector<std::jthread> workers;
      while (workers.size() < std::min<std::size_t>({threads, kMostMatrixDrivers, jobs_.size()}))
        workers.emplace_back([&] { work(new_runner()); });
    }
    if (is_cancelled_) throw Cancelled();
    // In order, so that a report does not depend on which thread came first.
    for (const Job& job : jobs_) merge(job.result, results_[job.form]);
    std::ranges::stable_sort(results_, std::greater(), &Result::family);
    return std::move(results_);
  }

 private:
  struct Job {
    std::size_t form = 0;
    std::uint64_t launch = 0;
    Result result;
  };

  static void merge(const Result& part, Result& whole) {
    whole.inputs += part.inputs;
    whole.failed += part.failed;
    whole.undefined += part.undefined;
    whole.seconds += part.seconds;
    if (whole.note.empty()) whole.note = part.note;
    if (whole.failures.empty()) whole.failures = part.failures;
    if (part.verdict == Verdict::fail || part.failed > 0) whole.verdict = Verdict::fail;
    if (whole.inputs == 0 && whole.verdict != Verdict::fail) whole.verdict = Verdict::skipped;
  }

  /// Returns whether to go on.
  bool announce(std::size_t job) {
    const std::scoped_lock lock(mutex_);
    is_cancelled_ = is_cancelled_ || (options_.give_up && options_.give_up());
    if (options_.on_progress) {
      options_.on_progress({results_[jobs_[job].form].signature, jobs_[job].form, plans_.size(),
                            static_cast<double>(job) / static_cast<double>(jobs_.size())});
    }
    return !is_cancelled_;
  }

  void work(const TileRunner& runner) {
    std::optional<run::MatrixKernel> kernel;
    std::size_t kernel_form = 0;
    for (std::size_t i = next_++; i < jobs_.size() && announce(i); i = next_++) {
      Job& job = jobs_[i];
      const auto start = std::chrono::steady_clock::now();
      try {
        if (!kernel || kernel_form != job.form) kernel.emplace(*plans_[job.form].product, platform_);
        kernel_form = job.form;
        job.result = run_launch(plans_[job.form], job.launch, *kernel, runner, options_.seed);
      } catch (const driver::BuildFailure& failure) {
        job.result.note = fmt::format("the driver does not build it: {}", join(split(failure.what(), "\n"), " "));
      } catch (const std::exception& error) {
        job.result = {.verdict = kernel ? Verdict::fail : Verdict::skipped, .note = error.what()};
      }
      job.result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
  }

  forms::Platform platform_;
  const RunOptions& options_;
  std::vector<MatrixPlan> plans_;
  std::vector<Result> results_;
  std::map<std::string, std::size_t> families_;
  std::vector<Job> jobs_;
  std::atomic<std::size_t> next_ = 0;
  std::mutex mutex_;
  bool is_cancelled_ = false;
};

TileRunner device_runner(const Device& device, const RunOptions& options) {
  struct Session {
    explicit Session(platform::ProcessLimits limits) : driver(std::move(limits)) {}

    driver::Driver driver;
    std::string source;
    DeviceProgram program;
  };
  const auto session = std::make_shared<Session>(platform::ProcessLimits{.time_limit = options.time_limit});
  return
      [session, device](const db::MatrixProduct&, const run::MatrixKernel& kernel, std::span<run::MatrixTile> tiles) {
        // A launch that faults takes the program with it.
        if (std::exchange(session->source, "") != kernel.source())
          session->program = run::build_ptx(session->driver, device, kernel.source(), "");
        kernel.run(session->driver, device, session->program, tiles);
        session->source = kernel.source();
      };
}

}  // namespace

std::vector<Result> run_matrix_checks(std::span<const MatrixCheck> checks, const forms::Platform& platform,
                                      const RunOptions& options, const std::function<TileRunner()>& new_runner) {
  MatrixRun run(platform, options);
  for (std::size_t i = 0; i < checks.size(); ++i) {
    if (i * options.shard.count / checks.size() + 1 == options.shard.index) run.add(checks[i]);
  }
  return run.finish(new_runner);
}

std::vector<Result> run_matrix_checks(std::span<const MatrixCheck> checks, const Device& device,
                                      const RunOptions& options) {
  return run_matrix_checks(checks, run::platform_of(device), options, [&] { return device_runner(device, options); });
}

}  // namespace clptx::verify
