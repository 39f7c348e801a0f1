#include "device/verify/judge.h"

#include <algorithm>
#include <cmath>
#include <thread>

#include "model/numbers/values.h"
#include "support/text.h"

namespace clptx::verify {
namespace {

constexpr std::size_t kShownFailures = 8;

/// From the best to the worst.
enum class Grade : std::uint8_t { open, fine, flushed, wrong, unsure };

struct Mark {
  Grade grade = Grade::fine;
  double ulp = 0;
  double absolute = 0;
  /// The result with the worst grade, then the largest error.
  std::size_t output = 0;
  Exact value = 0;
};

/// How far a floating result is from a value. An infinite result stands for the nearest number that overflows.
std::optional<Exact> distance(Exact actual, Exact value, const Format& format) {
  if (!format.is_floating() || std::isnan(actual) || !std::isfinite(value)) return std::nullopt;
  const Exact overflow = numbers::power_of_two(format.max_exponent() + 1);
  if (std::isinf(actual)) actual = std::copysign(std::max(overflow, std::fabs(value)), actual);
  const bool is_out_of_reach = actual != value && std::fabs(value) > 2 * overflow;
  return is_out_of_reach ? std::nullopt : std::optional(std::fabs(actual - value));
}

Mark mark_of(Grade grade, std::optional<Exact> gap, Exact unit) {
  const auto finite = [](Exact error) {
    return static_cast<double>(std::min<Exact>(error, numbers::largest_value(numbers::kDouble)));
  };
  return gap ? Mark{grade, finite(*gap / unit), finite(*gap)} : Mark{grade};
}

Mark mark_exact(Exact value, const Expectation& expected, Bits bits, const Format& format, numbers::Rounding rounding) {
  const Exact actual = numbers::value_of_bits(bits, format);
  if (std::isnan(value) && format.is_floating()) return {std::isnan(actual) ? Grade::fine : Grade::wrong};
  const Exact slack = format.is_floating() ? expected.uncertainty : 0;
  const Exact rounded = numbers::round_to(value * (1 - slack), format, rounding);
  if (slack != 0 && rounded != numbers::round_to(value * (1 + slack), format, rounding)) return {Grade::unsure};
  bool is_same = rounded == actual && (std::signbit(rounded) == std::signbit(actual) || expected.allows_either_zero);
  if (!is_same && !format.is_floating())
    is_same = ((numbers::bits_of_value(rounded, format) ^ bits) & expected.mask) == 0;
  return is_same ? Mark{} : mark_of(Grade::wrong, distance(actual, rounded, format), numbers::ulp_at(rounded, format));
}

Exact allowance(Exact value, Exact unit, const Tolerance& tolerance) {
  return tolerance.ulp * unit + tolerance.absolute + tolerance.relative * std::fabs(value);
}

Mark mark_inexact(Exact value, const Expectation& expected, Bits bits, const Format& format) {
  const Exact actual = numbers::value_of_bits(bits, format);
  const bool is_measured = expected.tolerance.kind == Tolerance::Kind::measured;
  if (actual == value || (std::isnan(actual) && std::isnan(value))) return {};
  const std::optional<Exact> gap = distance(actual, value, format);
  if (!gap) return {is_measured ? Grade::open : Grade::wrong};
  const Exact slack = std::fabs(value) * expected.uncertainty;
  const Exact unit = numbers::ulp_at(std::fabs(value) - slack, format);
  // The unit doubles just above a power of two, and a fast value may be on the wrong side.
  const bool is_at_step = std::fabs(value) + slack > unit * numbers::power_of_two(format.precision) && *gap > slack;
  if (is_at_step && slack != 0 && numbers::ulp_at(std::fabs(value) + slack, format) != unit) return {Grade::unsure};
  if (is_measured) return mark_of(Grade::fine, gap, unit);
  const Exact allowed = allowance(value, unit, expected.tolerance);
  if (*gap + slack <= allowed) return mark_of(Grade::fine, gap, unit);
  return mark_of(*gap - slack > allowed ? Grade::wrong : Grade::unsure, gap, unit);
}

class Judge {
 public:
  explicit Judge(const Contract& contract) : contract_(contract) {}

  [[nodiscard]] Mark mark(const Operands& input, const Outputs& output, Effort effort) const {
    const Mark plain = mark_outputs(input, output, effort);
    if (contract_.may_flush.empty()) return plain;
    if (contract_.promise.empty() && plain.grade == Grade::fine && has_subnormal(input)) return {Grade::open};
    if (plain.grade != Grade::wrong) return plain;
    const Grade excuse = grade_when_flushed(input, 0, output, effort);
    return excuse == Grade::wrong ? plain : Mark{excuse};
  }

 private:
  [[nodiscard]] bool may_flush(Exact value, const Format& format) const {
    return numbers::is_subnormal(value, format) && contains(contract_.may_flush, format);
  }

  [[nodiscard]] bool may_flush_operand(const Operands& input, std::size_t index) const {
    return may_flush(numbers::value_of_bits(input[index], contract_.operands[index]), contract_.operands[index]);
  }

  [[nodiscard]] bool has_subnormal(const Operands& input) const {
    for (std::size_t i = 0; i < contract_.operands.size(); ++i) {
      if (may_flush_operand(input, i)) return true;
    }
    return false;
  }

  /// Whether it is a zero, in place of a subnormal that would have been allowed.
  [[nodiscard]] bool is_flushed(const Expectation& expected, Bits bits, const Format& format) const {
    if (contract_.may_flush.empty() || numbers::value_of_bits(bits, format) != 0 || !std::isfinite(expected.value))
      return false;
    const Exact magnitude = std::fabs(expected.value);
    const Exact reach = allowance(magnitude, numbers::ulp_at(magnitude, format), expected.tolerance);
    return may_flush(magnitude, format) || may_flush(std::max<Exact>(magnitude - reach, 0), format);
  }

  [[nodiscard]] Mark mark_output(const Expectation& expected, Bits bits, const Format& format) const {
    if (expected.tolerance.kind == Tolerance::Kind::open) return {Grade::open};
    const auto against = [&](Exact value) {
      return expected.tolerance.kind == Tolerance::Kind::exact
                 ? mark_exact(value, expected, bits, format, contract_.rounding)
                 : mark_inexact(value, expected, bits, format);
    };
    const Mark first = against(expected.value);
    if (first.grade == Grade::wrong && expected.alternative) {
      if (const Mark second = against(*expected.alternative); second.grade != Grade::wrong) return second;
    }
    const bool needs_excuse =
        first.grade == Grade::wrong || (expected.tolerance.kind == Tolerance::Kind::measured && first.ulp > 1);
    return needs_excuse && is_flushed(expected, bits, format) ? Mark{Grade::flushed} : first;
  }

  [[nodiscard]] Mark mark_outputs(const Operands& input, const Outputs& output, Effort effort,
                                  bool allows_either_zero = false) const {
    Expectations expected = contract_.expect(input, effort);
    Mark worst;
    for (std::size_t i = 0; i < contract_.results.size(); ++i) {
      expected[i].allows_either_zero |= allows_either_zero;
      Mark mark = mark_output(expected[i], output[i], contract_.results[i]);
      mark.output = i;
      mark.value = expected[i].value;
      if (i == 0 || std::pair(mark.grade, mark.ulp) > std::pair(worst.grade, worst.ulp)) worst = mark;
    }
    return worst;
  }

  /// The best grade that comes of turning any subnormal operands, from `index` on, into zeros of either sign.
  [[nodiscard]] Grade grade_when_flushed(Operands input, std::size_t index, const Outputs& output,
                                         Effort effort) const {
    if (index == contract_.operands.size()) return Grade::wrong;
    Grade best = grade_when_flushed(input, index + 1, output, effort);
    if (!may_flush_operand(input, index)) return best;
    for (const Exact zero : {0.0L, -0.0L}) {
      input[index] = numbers::bits_of_value(zero, contract_.operands[index]);
      for (const Grade grade :
           {mark_outputs(input, output, effort, true).grade, grade_when_flushed(input, index + 1, output, effort)}) {
        if (grade <= Grade::flushed || best == Grade::flushed) return Grade::flushed;
        best = std::max(best, grade);
      }
    }
    return best;
  }

  const Contract& contract_;
};

Observation observe(const Check& check, const Batch& batch, std::size_t row, const Mark& mark) {
  const Contract& contract = *check.contract;
  const Format& format = contract.results[mark.output];
  const std::size_t lane = row % check.lanes;
  std::vector<Operands> lanes(check.lanes);
  for (std::size_t i = 0; i < check.lanes; ++i) lanes[i] = batch.input(row - lane + i);
  return {.input = batch.input(row),
          .output = mark.output,
          .expected = numbers::bits_of_value(numbers::round_to(mark.value, format, contract.rounding), format),
          .actual = batch.output(row)[mark.output],
          .ulp = mark.ulp,
          .absolute = mark.absolute,
          .expression = check.reproduce ? check.reproduce(lanes, lane) : "",
          .lane = lane};
}

struct WorstRow {
  double error = 0;
  std::optional<std::size_t> row;
};

/// MPFR is spared what would add nothing to `known`.
Result judge_rows(const Check& check, const Batch& batch, std::size_t first, std::size_t last, const Result& known) {
  const Judge judge(*check.contract);
  Result tally{.inputs = last - first, .bins = std::vector<ErrorBin>(known.bins.size())};
  WorstRow by_ulp{known.max_ulp()};
  WorstRow by_absolute{known.worst_absolute ? known.worst_absolute->absolute : 0};
  for (std::size_t row = first; row < last; ++row) {
    const Operands input = batch.input(row);
    const Outputs output = batch.output(row);
    Mark mark = judge.mark(input, output, Effort::fast);
    const bool would_show = known.failures.size() + tally.failures.size() < kShownFailures;
    if (mark.grade == Grade::unsure || (mark.grade == Grade::wrong && would_show)) {
      mark = judge.mark(input, output, Effort::twin);
    }
    const bool is_wrong = mark.grade >= Grade::wrong;
    if (is_wrong && would_show) tally.failures.push_back(observe(check, batch, row, mark));
    tally.failed += is_wrong ? 1 : 0;
    tally.flushed += mark.grade == Grade::flushed ? 1 : 0;
    tally.open += mark.grade == Grade::open ? 1 : 0;
    if (mark.ulp > by_ulp.error) by_ulp = {mark.ulp, row};
    if (mark.absolute > by_absolute.error) by_absolute = {mark.absolute, row};
    if (!tally.bins.empty() && mark.grade != Grade::open) {
      tally.bins[error_bin(input[0], check.contract->operands[0])].add(mark.ulp, is_wrong);
    }
  }
  const auto confirmed = [&](const WorstRow& worst) -> std::optional<Observation> {
    if (!worst.row) return std::nullopt;
    return observe(check, batch, *worst.row,
                   judge.mark(batch.input(*worst.row), batch.output(*worst.row), Effort::twin));
  };
  tally.worst_ulp = confirmed(by_ulp);
  tally.worst_absolute = confirmed(by_absolute);
  return tally;
}

void keep_worse(std::optional<Observation>& kept, const std::optional<Observation>& other,
                double Observation::* error) {
  if (other && (!kept || (*other).*error > (*kept).*error)) kept = other;
}

}  // namespace

void judge_batch(const Check& check, const Batch& batch, Result& tally, unsigned threads) {
  std::vector<Result> parts(threads);
  split_among_threads(batch.last - batch.first, threads, [&](unsigned part, std::size_t first, std::size_t last) {
    parts[part] = judge_rows(check, batch, batch.first + first, batch.first + last, tally);
  });
  for (const Result& part : parts) merge_tally(tally, part);
}

Result empty_tally(const RunOptions& options) {
  return {.bins = std::vector<ErrorBin>(options.wants_plot ? kErrorBins : 0)};
}

void merge_observations(Result& whole, const Result& part) {
  for (const Observation& failure : part.failures) {
    const bool is_new = std::ranges::find(whole.failures, failure.input, &Observation::input) == whole.failures.end();
    if (is_new && whole.failures.size() < kShownFailures) whole.failures.push_back(failure);
  }
  keep_worse(whole.worst_ulp, part.worst_ulp, &Observation::ulp);
  keep_worse(whole.worst_absolute, part.worst_absolute, &Observation::absolute);
  if (whole.bins.empty()) whole.bins.resize(part.bins.size());
  for (std::size_t i = 0; i < part.bins.size(); ++i) {
    if (part.bins[i].was_tried) whole.bins[i].add(part.bins[i].max_ulp, part.bins[i].has_failure);
  }
}

void merge_tally(Result& whole, const Result& part) {
  merge_observations(whole, part);
  whole.inputs += part.inputs;
  whole.failed += part.failed;
  whole.unconfirmed += part.unconfirmed;
  whole.flushed += part.flushed;
  whole.open += part.open;
}

void split_among_threads(std::size_t count, unsigned threads,
                         const std::function<void(unsigned, std::size_t, std::size_t)>& work) {
  std::vector<std::jthread> others;
  for (unsigned part = 1; part < threads; ++part) {
    others.emplace_back(work, part, count * part / threads, count * (part + 1) / threads);
  }
  work(0, 0, count / threads);
}

}  // namespace clptx::verify
