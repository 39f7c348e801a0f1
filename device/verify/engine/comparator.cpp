#include "device/verify/engine/comparator.h"

#include <cmath>

#include "support/text.h"

namespace clptx::verify {
namespace {

/// How far a floating result is from a value. An infinite result stands for the nearest number that overflows.
std::optional<Exact> distance(Exact actual, Exact value, const Format& format) {
  if (!format.is_floating() || std::isnan(actual) || !std::isfinite(value)) return std::nullopt;
  const Exact overflow = numbers::power_of_two(format.max_exponent() + 1);
  if (std::isinf(actual)) actual = std::copysign(std::max(overflow, std::fabs(value)), actual);
  const bool is_out_of_reach = actual != value && std::fabs(value) > 2 * overflow;
  return is_out_of_reach ? std::nullopt : std::optional(std::fabs(actual - value));
}

Comparison with_error(Outcome outcome, std::optional<Exact> gap, Exact unit) {
  const auto finite = [](Exact error) {
    return static_cast<double>(std::min<Exact>(error, numbers::largest_value(numbers::kDouble)));
  };
  return gap ? Comparison{outcome, finite(*gap / unit), finite(*gap)} : Comparison{outcome};
}

Comparison compare_exact(Exact value, const Expectation& expected, Bits bits, const Format& format, Rounding rounding) {
  const Exact actual = value_of_bits(bits, format);
  if (std::isnan(value) && format.is_floating()) return {std::isnan(actual) ? Outcome::correct : Outcome::wrong};
  const Exact slack = format.is_floating() ? expected.uncertainty : 0;
  const Exact rounded = numbers::round_to(value * (1 - slack), format, rounding);
  if (slack != 0 && rounded != numbers::round_to(value * (1 + slack), format, rounding)) return {Outcome::undecided};
  bool is_same = rounded == actual && (std::signbit(rounded) == std::signbit(actual) || expected.allows_either_zero);
  if (!is_same && !format.is_floating()) is_same = ((bits_of_value(rounded, format) ^ bits) & expected.mask) == 0;
  return is_same ? Comparison{}
                 : with_error(Outcome::wrong, distance(actual, rounded, format), ulp_at(rounded, format));
}

Comparison compare_inexact(Exact value, const Expectation& expected, Bits bits, const Format& format,
                           Rounding rounding) {
  const Exact actual = value_of_bits(bits, format);
  const bool is_measured = expected.tolerance.kind == Tolerance::Kind::measured;
  if (std::isinf(expected.radius)) return {Outcome::undecided};
  if ((actual == value && expected.radius == 0) || (std::isnan(actual) && std::isnan(value))) return {};
  // Rounding toward zero never overflows.
  if (rounding == Rounding::toward_zero && std::fabs(value) > numbers::largest_value(format) &&
      actual == numbers::round_to(value, format, rounding))
    return {};
  const std::optional<Exact> gap = distance(actual, value, format);
  if (!gap) return {is_measured && !expected.is_advisory ? Outcome::undefined : Outcome::wrong};
  const Exact slack = std::fabs(value) * expected.uncertainty + expected.radius;
  const Exact unit = ulp_at(std::max<Exact>(std::fabs(value) - slack, 0), format);
  // Where a formula has cancelled, its value still serves for an absolute bound, but tells nothing in ulp.
  if (expected.radius > 0x1p-10L * std::max(unit, *gap)) {
    return *gap + slack <= expected.tolerance.absolute ? with_error(Outcome::correct, gap, INFINITY)
                                                       : Comparison{Outcome::undecided};
  }
  // The unit doubles just above a power of two, and a fast value may be on the wrong side.
  const bool is_at_step = std::fabs(value) + slack > unit * numbers::power_of_two(format.precision) && *gap > slack;
  if (is_at_step && slack != 0 && ulp_at(std::fabs(value) + slack, format) != unit) return {Outcome::undecided};
  if (is_measured) return with_error(Outcome::correct, gap, unit);
  const Exact allowed = expected.tolerance.allowed_error(value, unit);
  if (*gap + slack <= allowed) return with_error(Outcome::correct, gap, unit);
  return with_error(*gap - slack > allowed ? Outcome::wrong : Outcome::undecided, gap, unit);
}

class Comparator {
 public:
  explicit Comparator(const Contract& contract) : contract_(contract) {}

  [[nodiscard]] Comparison compare_input(const Batch& batch, std::size_t row, Reference reference) const {
    if (contract_.expect_element) return compare_vector(batch, row, reference);
    Comparison comparison = compare(batch.input(row), batch.output(row), reference);
    comparison.row = row;
    return comparison;
  }

 private:
  [[nodiscard]] Comparison compare_vector(const Batch& batch, std::size_t first, Reference reference) const {
    std::vector<Operands> rows(contract_.vector_width);
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = batch.input(first + i);
    Comparison worst;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Expectation expected = contract_.expect_element(rows, i, reference)[0];
      Comparison comparison = compare_output(expected, batch.outputs[0].at(first + i), contract_.results[0]);
      comparison.value = expected.value;
      comparison.row = first + i;
      if (i == 0 || comparison.is_worse_than(worst)) worst = comparison;
    }
    return worst;
  }

  [[nodiscard]] Comparison compare(const Operands& input, const Outputs& output, Reference reference) const {
    const Comparison plain = compare_outputs(input, output, reference);
    if (contract_.may_flush.empty()) return plain;
    if (contract_.accuracy_text.empty() && plain.outcome == Outcome::correct && has_subnormal(input))
      return {Outcome::undefined};
    if (plain.outcome != Outcome::wrong) return plain;
    const Outcome flushed = outcome_when_flushed(input, 0, output, reference);
    return flushed == Outcome::wrong ? plain : Comparison{flushed};
  }

  [[nodiscard]] bool may_flush(Exact value, const Format& format) const {
    return numbers::is_subnormal(value, format) && contains(contract_.may_flush, format);
  }

  [[nodiscard]] bool may_flush_operand(const Operands& input, std::size_t index) const {
    return may_flush(value_of_bits(input[index], contract_.operands[index]), contract_.operands[index]);
  }

  [[nodiscard]] bool has_subnormal(const Operands& input) const {
    for (std::size_t i = 0; i < contract_.operands.size(); ++i) {
      if (may_flush_operand(input, i)) return true;
    }
    return false;
  }

  /// Whether it is a zero, in place of a subnormal that would have been allowed.
  [[nodiscard]] bool is_flushed(const Expectation& expected, Bits bits, const Format& format) const {
    if (contract_.may_flush.empty() || value_of_bits(bits, format) != 0 || !std::isfinite(expected.value)) return false;
    const Exact magnitude = std::fabs(expected.value);
    const Exact reach = expected.tolerance.allowed_error(magnitude, ulp_at(magnitude, format));
    return may_flush(magnitude, format) || may_flush(std::max<Exact>(magnitude - reach, 0), format);
  }

  [[nodiscard]] Comparison compare_output(const Expectation& expected, Bits bits, const Format& format) const {
    if (expected.tolerance.kind == Tolerance::Kind::undefined) return {Outcome::undefined};
    const auto against = [&](Exact value) {
      return expected.tolerance.kind == Tolerance::Kind::exact
                 ? compare_exact(value, expected, bits, format, contract_.rounding)
                 : compare_inexact(value, expected, bits, format, contract_.rounding);
    };
    const Comparison first = against(expected.value);
    if (first.outcome == Outcome::wrong && expected.alternative) {
      if (const Comparison second = against(*expected.alternative); second.outcome != Outcome::wrong) return second;
    }
    const bool may_be_flushed =
        first.outcome == Outcome::wrong || (expected.tolerance.kind == Tolerance::Kind::measured && first.ulp > 1);
    if (may_be_flushed && is_flushed(expected, bits, format)) return {Outcome::flushed};
    // Where a floating zero is advised, only its sign is open.
    const bool is_open = expected.tolerance.kind != Tolerance::Kind::exact || expected.value != 0 ||
                         !format.is_floating() || value_of_bits(bits, format) == 0;
    return first.outcome == Outcome::wrong && expected.is_advisory && is_open ? Comparison{Outcome::noted} : first;
  }

  [[nodiscard]] Comparison compare_outputs(const Operands& input, const Outputs& output, Reference reference,
                                           bool allows_either_zero = false) const {
    Expectations expected = contract_.expect(input, reference);
    Comparison worst;
    for (std::size_t i = 0; i < contract_.results.size(); ++i) {
      expected[i].allows_either_zero |= allows_either_zero;
      Comparison comparison = compare_output(expected[i], output[i], contract_.results[i]);
      comparison.output = i;
      comparison.value = expected[i].value;
      if (i == 0 || comparison.is_worse_than(worst)) worst = comparison;
    }
    return worst;
  }

  /// The best outcome that comes of turning any subnormal operands, from `index` on, into zeros of either sign.
  [[nodiscard]] Outcome outcome_when_flushed(Operands input, std::size_t index, const Outputs& output,
                                             Reference reference) const {
    if (index == contract_.operands.size()) return Outcome::wrong;
    Outcome best = outcome_when_flushed(input, index + 1, output, reference);
    if (!may_flush_operand(input, index)) return best;
    for (const Exact zero : {0.0L, -0.0L}) {
      input[index] = bits_of_value(zero, contract_.operands[index]);
      for (const Outcome outcome : {compare_outputs(input, output, reference, true).outcome,
                                    outcome_when_flushed(input, index + 1, output, reference)}) {
        if (outcome <= Outcome::noted || best == Outcome::flushed) return Outcome::flushed;
        best = std::max(best, outcome);
      }
    }
    return best;
  }

  const Contract& contract_;
};

}  // namespace

Comparison compare_input(const Contract& contract, const Batch& batch, std::size_t row, Reference reference) {
  return Comparator(contract).compare_input(batch, row, reference);
}

}  // namespace clptx::verify
