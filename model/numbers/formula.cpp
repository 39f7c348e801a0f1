#include "model/numbers/formula.h"

#include <fmt/core.h>

#include <cfloat>
#include <cmath>

#include "model/numbers/math_functions.h"
#include "model/numbers/real.h"

namespace clptx::numbers {
namespace {

constexpr Exact kInfinite = std::numeric_limits<Exact>::infinity();

class DoubleArithmetic {
 public:
  using Number = double;

  static Number from(Exact value) { return static_cast<double>(value); }
  static bool is_nan(Number value) { return std::isnan(value); }

  static Interval<Number> at(const MathFunction& function, Number a, Number b) {
    const double value = function.fast(a, b);
    if (function.error == 0) return {value, value};
    const double size = std::fabs(value);
    const bool is_ordinary = a != 0 && b != 0 && std::isfinite(a) && std::isfinite(b);
    const double tiny = is_ordinary && function.can_underflow() ? DBL_MIN : 0;
    const double low = is_ordinary && size > DBL_MAX ? DBL_MAX / 2 : std::max(size * (1 - function.error) - tiny, 0.0);
    const double high = size * (1 + function.error) + tiny;
    return std::signbit(value) ? Interval<Number>{-high, -low} : Interval<Number>{low, high};
  }
};

/// An MPFR number of any precision.
class BigFloat {
 public:
  explicit BigFloat(mpfr_prec_t precision) { mpfr_init2(value_, precision); }
  BigFloat(const BigFloat& other) : BigFloat(mpfr_get_prec(other.value_)) { mpfr_set(value_, other.value_, MPFR_RNDN); }
  BigFloat& operator=(BigFloat other) {
    mpfr_swap(value_, other.value_);
    return *this;
  }
  ~BigFloat() { mpfr_clear(value_); }

  mpfr_ptr get() { return value_; }
  [[nodiscard]] mpfr_srcptr get() const { return value_; }
  friend bool operator<(const BigFloat& a, const BigFloat& b) { return mpfr_less_p(a.value_, b.value_) != 0; }

 private:
  mpfr_t value_;
};

struct MpfrArithmetic {
  using Number = BigFloat;

  [[nodiscard]] Number from(Exact value) const {
    BigFloat number(precision);
    const Real exact(value);
    mpfr_set(number.get(), exact.get(), MPFR_RNDN);
    return number;
  }
  static bool is_nan(const Number& value) { return mpfr_nan_p(value.get()) != 0; }

  /// `compute` rounds down, and returns MPFR's word on that.
  [[nodiscard]] Interval<Number> enclosing(const auto& compute) const {
    BigFloat low(precision);
    const bool is_exact = compute(low.get(), MPFR_RNDD) == 0;
    Interval<Number> result{low, low};
    if (!is_exact) mpfr_nextabove(result.high.get());
    return result;
  }

  [[nodiscard]] Interval<Number> at(const MathFunction& function, const Number& a, const Number& b) const {
    constexpr mpfr_exp_t kLargestReduced = 4096;
    if (function.reduces_argument && mpfr_regular_p(a.get()) != 0 && mpfr_get_exp(a.get()) > kLargestReduced)
      return {from(-kInfinite), from(kInfinite)};
    Interval<Number> result =
        enclosing([&](mpfr_ptr to, mpfr_rnd_t down) { return function.mpfr(to, a.get(), b.get(), down); });
    // Rounding down makes a sum that cancels -0.
    if (!function.can_underflow() && mpfr_zero_p(result.low.get()) != 0)
      function.mpfr(result.low.get(), a.get(), b.get(), MPFR_RNDN);
    return {result.low, result.low < result.high ? result.high : result.low};
  }

  [[nodiscard]] Interval<Number> literal(const Term& term) const {
    return enclosing(
        [&](mpfr_ptr to, mpfr_rnd_t down) { return mpfr_strtofr(to, term.digits.c_str(), nullptr, 0, down); });
  }

  mpfr_prec_t precision;
};

template <class Arithmetic>
class IntervalEvaluator {
 public:
  using Number = Arithmetic::Number;
  using Value = Interval<Number>;

  explicit IntervalEvaluator(Arithmetic arithmetic) : arithmetic_(arithmetic) {}

  /// Takes any term but a number.
  [[nodiscard]] Value value_of(const Term& term, std::span<const Value> earlier,
                               std::span<const Exact> variables) const {
    const auto& [a, b, c] = term.operands;
    if (term.kind == Term::Kind::variable) return {arithmetic_.from(variables[a]), arithmetic_.from(variables[a])};
    if (term.kind == Term::Kind::call) return call(*term.function, earlier[a], earlier[b]);
    const auto& [low, high] = earlier[a];
    if (Arithmetic::is_nan(low)) return earlier[a];
    if (zero_ < low || high < zero_) return earlier[b];
    return low < high ? joined(earlier[b], earlier[c]) : earlier[c];
  }

 private:
  [[nodiscard]] Value joined(const Value& a, const Value& b) const {
    if (Arithmetic::is_nan(a.low) != Arithmetic::is_nan(b.low))
      return {arithmetic_.from(-kInfinite), arithmetic_.from(kInfinite)};
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  }

  /// Joins what `at` gives for the points that stand for an interval.
  [[nodiscard]] Value over(const Value& interval, const auto& at) const {
    if (!(interval.low < interval.high)) return at(interval.low);
    const Value ends = joined(at(interval.low), at(interval.high));
    return interval.low < zero_ && zero_ < interval.high ? joined(ends, at(zero_)) : ends;
  }

  [[nodiscard]] Value call(const MathFunction& function, const Value& first, const Value& second) const {
    return over(first, [&](const Number& a) {
      if (function.arity == 1) return arithmetic_.at(function, a, a);
      return over(second, [&](const Number& b) { return arithmetic_.at(function, a, b); });
    });
  }

  Arithmetic arithmetic_;
  Number zero_ = arithmetic_.from(0);
};

std::vector<Interval<BigFloat>> values_in_mpfr(const Terms& terms, std::span<const Exact> variables,
                                               mpfr_prec_t precision) {
  const MpfrArithmetic arithmetic{precision};
  const IntervalEvaluator evaluator(arithmetic);
  std::vector<Interval<BigFloat>> values;
  values.reserve(terms.size());
  for (const Term& term : terms)
    values.push_back(term.kind == Term::Kind::number ? arithmetic.literal(term)
                                                     : evaluator.value_of(term, values, variables));
  return values;
}

Exact rounded_to_odd(const BigFloat& value) {
  return Real::of([&](mpfr_ptr to, mpfr_rnd_t rounding) { return mpfr_set(to, value.get(), rounding); }).exact();
}

/// Nothing if the interval is too wide to give 64 bits.
std::optional<Exact> settled_value(const Interval<BigFloat>& interval) {
  const Exact low = rounded_to_odd(interval.low);
  const Exact high = rounded_to_odd(interval.high);
  if (!(low < high)) return low;
  if (low > 0x1p1100L || high < -0x1p1100L) return low > 0 ? low : high;
  if (low > -0x1p-1200L && high < 0x1p-1200L) return 0;
  if (high - low >= std::min(std::fabs(low), std::fabs(high)) * 0x1p-61L) return std::nullopt;
  // Ends that round apart have an even number at or between them. It is taken for the value unless it is an end.
  const Exact even = mpfr_get_ld(interval.low.get(), MPFR_RNDN);
  if (even == low) return high;
  return even == high ? low : even;
}

std::string double_literal(double value) {
  if (std::isnan(value)) return "NAN";
  return std::isinf(value) ? fmt::format("{}INFINITY", value < 0 ? "-" : "") : fmt::format("{:a}", value);
}

/// This mirrors DoubleArithmetic and IntervalEvaluator.
constexpr std::string_view kDeviceIntervals = R"(
INLINE double2 around(double value, double a, double b, double error, bool can_underflow) {
  if (error == 0) return (double2)(value);
  const double size = fabs(value);
  const bool is_ordinary = a != 0 && b != 0 && fabs(a) < INFINITY && fabs(b) < INFINITY;
  const double tiny = is_ordinary && can_underflow ? DBL_MIN : 0, inner = size * (1 - error) - tiny;
  const double low = is_ordinary && size > DBL_MAX ? DBL_MAX / 2 : inner < 0 ? 0 : inner, high = size * (1 + error) + tiny;
  return as_long(value) < 0 ? (double2)(-high, -low) : (double2)(low, high);
}
INLINE double2 joined(double2 a, double2 b) {
  if ((a.x != a.x) != (b.x != b.x)) return (double2)(-INFINITY, INFINITY);
  return (double2)(b.x < a.x ? b.x : a.x, a.y < b.y ? b.y : a.y);
}
INLINE double2 chosen(double2 test, double2 a, double2 b) {
  return test.x != test.x ? test : test.x > 0 || test.y < 0 ? a : test.x < test.y ? joined(a, b) : b;
}
#define OVER(name, interval, at) ({ \
  const int name##_count = !(interval.x < interval.y) ? 1 : interval.x < 0 && 0 < interval.y ? 3 : 2; \
  double2 name##_all = 0; \
  for (int name##_i = 0; name##_i < name##_count; ++name##_i) { \
    const double name = name##_i == 0 ? interval.x : name##_i == 1 ? interval.y : 0; \
    const double2 name##_one = at; \
    name##_all = name##_i == 0 ? name##_one : joined(name##_all, name##_one); \
  } \
  name##_all; })
)";

std::string device_term(const Term& term) {
  const auto& [a, b, c] = term.operands;
  if (term.kind == Term::Kind::variable) return a < 2 ? fmt::format("(double2)(v{})", a) : "0";
  if (term.kind == Term::Kind::conditional) return fmt::format("chosen(t{}, t{}, t{})", a, b, c);
  const MathFunction& function = *term.function;
  const std::string at = fmt::format("around({}, a, {}, {:a}, {})", function.device_formula,
                                     function.arity == 1 ? "a" : "b", function.error, function.can_underflow());
  return fmt::format("OVER(a, t{}, {})", a, function.arity == 1 ? at : fmt::format("OVER(b, t{}, {})", b, at));
}

constexpr mpfr_prec_t kFirstPrecision = 128;

}  // namespace

Formula::Formula(std::string_view text, const Strings& variables) : terms_(parse_terms(text, variables)) {
  const auto values = values_in_mpfr(terms_, std::vector<Exact>(variables.size(), NAN), kFirstPrecision);
  for (const Term& term : terms_) {
    const auto operands = std::span(term.operands).first(term.kind == Term::Kind::call ? 2 : 3);
    const auto is_constant = [&](std::size_t place) { return constants_[place].has_value(); };
    const auto& [low, high] = values[constants_.size()];
    std::optional<Interval<double>> constant;
    if (term.kind == Term::Kind::number ||
        (term.kind != Term::Kind::variable && std::ranges::all_of(operands, is_constant)))
      constant = {mpfr_get_d(low.get(), MPFR_RNDD), mpfr_get_d(high.get(), MPFR_RNDU)};
    constants_.push_back(constant);
  }
}

Interval<double> Formula::fast(std::span<const Exact> variables) const {
  const IntervalEvaluator evaluator{DoubleArithmetic()};
  std::array<Interval<double>, kMostTerms> values;  // NOLINT(cppcoreguidelines-pro-type-member-init): set before use.
  for (std::size_t i = 0; i < terms_.size(); ++i) {
    const std::optional<Interval<double>>& constant = constants_[i];
    values[i] = constant ? *constant : evaluator.value_of(terms_[i], values, variables);
  }
  return values[terms_.size() - 1];
}

Exact Formula::mpfr(std::span<const Exact> variables) const {
  // The square of the smallest double, which "(1 - cos(x)) / x^2" needs, is 2^-2148.
  constexpr mpfr_prec_t kMostPrecision = 4096;
  for (mpfr_prec_t precision = kFirstPrecision; precision <= kMostPrecision; precision *= 3) {
    mpfr_clear_flags();
    if (const auto value = settled_value(values_in_mpfr(terms_, variables, precision).back())) return *value;
    // More bits do not widen the range of the exponent.
    if (precision > kFirstPrecision && mpfr_overflow_p() != 0) break;
  }
  return NAN;
}

std::string Formula::device_source() const {
  std::string source = std::string(kDeviceIntervals) + "INLINE double2 enclosure(double v0, double v1) {\n";
  for (std::size_t i = 0; i < terms_.size(); ++i) {
    const std::optional<Interval<double>>& constant = constants_[i];
    source += fmt::format(
        "  const double2 t{} = {};\n", i,
        constant ? fmt::format("(double2)({}, {})", double_literal(constant->low), double_literal(constant->high))
                 : device_term(terms_[i]));
  }
  return source + fmt::format("  return t{};\n}}\n", terms_.size() - 1);
}

}  // namespace clptx::numbers
