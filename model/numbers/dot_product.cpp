#include "model/numbers/dot_product.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cfenv>
#include <cmath>
#include <vector>

#include "model/numbers/real.h"

namespace clptx::numbers {
namespace {

using Factors = std::span<const Factor>;

// A verification takes 10^8 dot products, so these two avoid the C library and long double.
double two_to(int exponent) {
  return std::bit_cast<double>(static_cast<Bits>(exponent + kDouble.bias()) << (kDouble.precision - 1));
}

int stored_exponent(double value, const Format& format) {
  const auto field = static_cast<int>(std::bit_cast<Bits>(value) << 1 >> kDouble.precision);
  return std::max(field - kDouble.bias(), format.min_exponent());
}

/// Unlike IEEE's, a rounding toward zero overflows to infinity, and a result of zero is positive.
double rounded_sum(double sum, const Accumulation& how) {
  const int last_place = stored_exponent(sum, how.accumulator) - how.result_bits;
  const double units = sum * two_to(-last_place);
  const std::int64_t whole =
      how.rounding == Rounding::toward_zero ? static_cast<std::int64_t>(units) : std::llrint(units);
  const double rounded = static_cast<double>(whole) * two_to(last_place);
  return std::fabs(rounded) < two_to(how.accumulator.max_exponent() + 1) ? rounded : std::copysign(INFINITY, rounded);
}

double aligned_step(const Accumulation& how, Factors a, Factors b, double start) {
  int top = std::max(factor_of(start, how.accumulator).exponent, how.lowest_exponent);
  double plain = start;
  for (std::size_t i = 0; i < a.size(); ++i) {
    top = std::max(top, a[i].exponent + b[i].exponent);
    plain += a[i].value * b[i].value;
  }
  // No sum of finite products overflows a double, so this is what infinities and NaNs make of it.
  if (!std::isfinite(plain)) return plain;
  if (top < kNoExponent / 2) return 0;
  const double scale = two_to(how.kept_bits - top);
  auto sum = static_cast<std::int64_t>(start * scale);
  for (std::size_t i = 0; i < a.size(); ++i) sum += static_cast<std::int64_t>(a[i].value * b[i].value * scale);
  return rounded_sum(static_cast<double>(sum) * two_to(top - how.kept_bits), how);
}

double fma_step(const Accumulation& how, Factors a, Factors b, double start) {
  // In the order of Rounding.
  constexpr std::array kModes{FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
  const bool is_directed = how.rounding != Rounding::nearest_even;
  const bool is_double = how.accumulator.bits == kDouble.bits;
  // Being volatile keeps the arithmetic between the two changes of mode.
  volatile double sum = start;
  if (is_directed) std::fesetround(kModes.at(static_cast<std::size_t>(how.rounding)));
  for (std::size_t i = 0; i < a.size(); ++i) {
    sum = is_double ? std::fma(a[i].value, b[i].value, sum)
                    : std::fma(static_cast<float>(a[i].value), static_cast<float>(b[i].value), static_cast<float>(sum));
  }
  if (is_directed) std::fesetround(FE_TONEAREST);
  return sum;
}

double integer_sum(const Accumulation& how, Factors a, Factors b, double c) {
  const bool counts_differences = how.method == Accumulation::Method::differences;
  auto sum = static_cast<std::int64_t>(c);
  for (std::size_t i = 0; i < a.size(); ++i)
    sum += static_cast<std::int64_t>(counts_differences ? std::fabs(a[i].value - b[i].value) : a[i].value * b[i].value);
  return static_cast<std::int32_t>(how.saturates ? std::clamp<std::int64_t>(sum, INT32_MIN, INT32_MAX) : sum);
}

/// One IEEE addition. A double has digits enough that rounding twice does no harm to a float or a half.
double added(double x, double y, const Format& format) {
  if (format.bits == kFloat.bits) return static_cast<float>(x + y);
  return static_cast<double>(round_to(x + y, format, Rounding::nearest_even));
}

double floating_sum(const Accumulation& how, Factors a, Factors b, double c) {
  using Addend = Accumulation::Addend;
  const std::size_t terms = std::min<std::size_t>(how.terms, a.size());
  const std::size_t steps = a.size() / terms;
  const auto step = how.method == Accumulation::Method::fma ? fma_step : aligned_step;
  thread_local std::vector<Factor> dealt;
  double sum = how.addend == Addend::last ? 0 : c;
  for (std::size_t s = 0; s < steps; ++s) {
    Factors left = a.subspan(s * terms, terms);
    Factors right = b.subspan(s * terms, terms);
    if (how.run > 0) {
      dealt.resize(2 * terms);
      for (std::size_t to = 0, from = s * how.run; to < terms; to += how.run, from += steps * how.run) {
        std::ranges::copy(a.subspan(from, how.run), &dealt[to]);
        std::ranges::copy(b.subspan(from, how.run), &dealt[terms + to]);
      }
      left = Factors(dealt).first(terms);
      right = Factors(dealt).last(terms);
    }
    sum = how.addend == Addend::each ? added(sum, step(how, left, right, -0.0), how.accumulator)
                                     : step(how, left, right, sum);
  }
  return how.addend == Addend::last ? added(sum, c, how.accumulator) : sum;
}

}  // namespace

Factor factor_of(double value, const Format& format) {
  return {value, value == 0 || !format.is_floating() ? kNoExponent : stored_exponent(value, format)};
}

double dot_product(const Accumulation& how, Factors a, Factors b, double c, const Format& result) {
  if (!result.is_floating()) return integer_sum(how, a, b, c);
  const double sum = floating_sum(how, a, b, c);
  return result.bits < how.accumulator.bits ? static_cast<double>(round_to(sum, result, Rounding::nearest_even)) : sum;
}

Exact exact_dot_product(Factors a, Factors b, std::span<const double> addends) {
  std::vector<Real> terms(addends.begin(), addends.end());
  for (std::size_t i = 0; i < a.size(); ++i) terms.push_back(Real(a[i].value) * Real(b[i].value));
  std::vector<mpfr_ptr> pointers;
  pointers.reserve(terms.size());
  for (const Real& term : terms) pointers.push_back(const_cast<mpfr_ptr>(term.get()));
  return Real::of([&](mpfr_ptr sum, mpfr_rnd_t mode) { return mpfr_sum(sum, pointers.data(), pointers.size(), mode); })
      .exact();
}

}  // namespace clptx::numbers
