#include "device/verify/engine/comparison.h"

#include <future>

#include "device/verify/engine/comparator.h"

namespace clptx::verify {
namespace {

constexpr std::size_t kShownFailures = 8;

Observation observe(const Check& check, const Batch& batch, const Comparison& comparison) {
  const Contract& contract = *check.contract;
  const Format& format = contract.results[comparison.output];
  const std::size_t row = comparison.row;
  const std::size_t lane = row % check.lanes;
  std::vector<Operands> lanes(check.lanes);
  for (std::size_t i = 0; i < check.lanes; ++i) lanes[i] = batch.input(row - lane + i);
  return {.input = batch.input(row),
          .output = comparison.output,
          .expected = numbers::rounded_bits(comparison.value, format, contract.rounding),
          .actual = batch.output(row)[comparison.output],
          .ulp = comparison.ulp,
          .absolute = comparison.absolute,
          .expression = check.reproduce ? check.reproduce(lanes, lane) : "",
          .lane = lane,
          .rows = contract.vector_width > 1 ? lanes : std::vector<Operands>()};
}

struct WorstRow {
  double error = 0;
  std::optional<std::size_t> row;
};

void count_outcome(Outcome outcome, Result& totals) {
  ++totals.inputs;
  totals.failed += outcome >= Outcome::wrong ? 1 : 0;
  totals.noted += outcome == Outcome::noted ? 1 : 0;
  totals.flushed += outcome == Outcome::flushed ? 1 : 0;
  totals.undefined += outcome == Outcome::undefined ? 1 : 0;
}

/// The list that has room to show an input with this outcome, or null.
std::vector<Observation>* list_for(Outcome outcome, Result& totals, const Result& known) {
  if (outcome < Outcome::noted) return nullptr;
  const auto list = outcome == Outcome::noted ? &Result::noted_cases : &Result::failures;
  return (known.*list).size() + (totals.*list).size() < kShownFailures ? &(totals.*list) : nullptr;
}

/// MPFR is spared what would add nothing to `known`.
Result compare_rows(const Check& check, const Batch& batch, std::size_t first, std::size_t last, const Result& known) {
  const Contract& contract = *check.contract;
  const Range plotted = contract.range_of(0);
  Result totals{.bins = std::vector<ErrorBin>(known.bins.size())};
  WorstRow by_ulp{known.max_ulp()};
  WorstRow by_absolute{known.worst_absolute ? known.worst_absolute->absolute : 0};
  for (std::size_t row = round_up(first, contract.vector_width); row < last; row += contract.vector_width) {
    if (!contract.ranges.empty() && !contract.is_in_range(batch.input(row))) continue;
    Comparison comparison = compare_input(contract, batch, row, Reference::fast);
    if (comparison.outcome == Outcome::undecided || list_for(comparison.outcome, totals, known) != nullptr)
      comparison = compare_input(contract, batch, row, Reference::mpfr);
    if (auto* list = list_for(comparison.outcome, totals, known)) list->push_back(observe(check, batch, comparison));
    count_outcome(comparison.outcome, totals);
    if (comparison.ulp > by_ulp.error) by_ulp = {comparison.ulp, row};
    if (comparison.absolute > by_absolute.error) by_absolute = {comparison.absolute, row};
    if (!totals.bins.empty() && comparison.outcome != Outcome::undefined) {
      totals.bins[error_bin(batch.inputs[0].at(comparison.row), plotted)].add(comparison.ulp,
                                                                              comparison.outcome >= Outcome::wrong);
    }
  }
  const auto confirmed = [&](const WorstRow& worst) -> std::optional<Observation> {
    if (!worst.row) return std::nullopt;
    return observe(check, batch, compare_input(contract, batch, *worst.row, Reference::mpfr));
  };
  totals.worst_ulp = confirmed(by_ulp);
  totals.worst_absolute = confirmed(by_absolute);
  return totals;
}

void add_new_cases(std::vector<Observation>& cases, const std::vector<Observation>& more) {
  for (const Observation& next : more) {
    const auto is_same = [&](const Observation& old) { return old.input == next.input && old.rows == next.rows; };
    if (cases.size() < kShownFailures && std::ranges::none_of(cases, is_same)) cases.push_back(next);
  }
}

void keep_worse(std::optional<Observation>& kept, const std::optional<Observation>& other,
                double Observation::* error) {
  if (other && (!kept || (*other).*error > (*kept).*error)) kept = other;
}

}  // namespace

void compare_batch(const Check& check, const Batch& batch, Result& totals, unsigned threads) {
  std::vector<Result> parts(threads);
  split_among_threads(batch.last - batch.first, threads, [&](unsigned part, std::size_t first, std::size_t last) {
    parts[part] = compare_rows(check, batch, batch.first + first, batch.first + last, totals);
  });
  for (const Result& part : parts) merge_results(totals, part);
  totals.inputs += batch.omitted;
  totals.undefined += batch.omitted;
}

Result empty_result(const RunOptions& options) {
  return {.bins = std::vector<ErrorBin>(options.wants_plot ? kErrorBins : 0)};
}

void merge_observations(Result& whole, const Result& part) {
  add_new_cases(whole.failures, part.failures);
  add_new_cases(whole.noted_cases, part.noted_cases);
  keep_worse(whole.worst_ulp, part.worst_ulp, &Observation::ulp);
  keep_worse(whole.worst_absolute, part.worst_absolute, &Observation::absolute);
  if (whole.bins.empty()) whole.bins.resize(part.bins.size());
  for (std::size_t i = 0; i < part.bins.size(); ++i) {
    if (part.bins[i].was_tried) whole.bins[i].add(part.bins[i].max_ulp, part.bins[i].has_failure);
  }
}

void merge_results(Result& whole, const Result& part) {
  merge_observations(whole, part);
  whole.inputs += part.inputs;
  whole.failed += part.failed;
  whole.unconfirmed += part.unconfirmed;
  whole.flushed += part.flushed;
  whole.undefined += part.undefined;
  whole.noted += part.noted;
}

void split_among_threads(std::size_t count, unsigned threads,
                         const std::function<void(unsigned, std::size_t, std::size_t)>& work) {
  std::vector<std::future<void>> others;
  for (unsigned part = 1; part < threads; ++part)
    others.push_back(std::async(std::launch::async, work, part, count * part / threads, count * (part + 1) / threads));
  work(0, 0, count / threads);
  for (std::future<void>& other : others) other.get();
}

}  // namespace clptx::verify
