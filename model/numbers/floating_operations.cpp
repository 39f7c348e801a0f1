#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "model/numbers/real.h"
#include "model/numbers/values.h"

namespace clptx::numbers {
namespace {

template <class Number>
struct Numbers {
  Number x;
  Number y;
  Number z;
  const Format& format;
  Rounding rounding;
  static constexpr Number kPi = std::numbers::pi_v<Number>;
};

template <class Number, class Body>
Values compute_in(const Arguments& a) {
  const auto result = Body{}(Numbers<Number>{static_cast<Number>(a.x), static_cast<Number>(a.y),
                                             static_cast<Number>(a.z), a.format, a.rounding});
  if constexpr (requires { result.second; }) {
    return {static_cast<Exact>(result.first), static_cast<Exact>(result.second)};
  } else {
    return {static_cast<Exact>(result)};
  }
}

/// Computes in the narrowest type that is much wider than the format.
template <class Body>
Values call_wider(const Arguments& a) {
  return a.format.bits > 32 ? compute_in<Exact, Body>(a) : compute_in<double, Body>(a);
}

template <class Fast, class Mpfr>
Operation approximate(std::string_view name, int arity, Fast /*fast*/, Mpfr /*mpfr*/,
                      std::string_view device_formula = "") {
  return {.name = name,
          .arity = arity,
          .fast = call_wider<Fast>,
          .mpfr = call_mpfr<Mpfr>,
          .device_formula = device_formula};
}

template <class Fast, class Mpfr>
Operation exact(std::string_view name, int arity, Fast fast, Mpfr mpfr, std::string_view device_formula = "") {
  Operation operation = approximate(name, arity, fast, mpfr, device_formula);
  operation.is_exact = true;
  return operation;
}

Operation with_either_zero(Operation operation) {
  operation.picks_either_zero = true;
  return operation;
}

Operation defined_if(bool (*is_defined)(const Arguments&), Operation operation) {
  operation.is_defined = is_defined;
  return operation;
}

Operation storing_bits(Bits mask, Operation operation) {
  operation.stored_mask = mask;
  return operation;
}

/// A sum that cancels is -0 when rounding down, and +0 otherwise.
template <class Number>
Number sum(const Number& x, const Number& y, Rounding rounding) {
  return rounding == Rounding::toward_negative ? -(-x - y) : x + y;
}

template <class Number>
Number sine_pi(Number x) {
  const Number turn = std::remainder(x, Number{2});
  const Number near = std::fabs(turn) > 0.5 ? std::copysign(Number{1}, turn) - turn : turn;
  return near == 0 ? std::copysign(Number{0}, x) : std::sin(near * std::numbers::pi_v<Number>);
}

template <class Number>
Number cosine_pi(Number x) {
  return std::sin((Number{0.5} - std::fabs(std::remainder(x, Number{2}))) * std::numbers::pi_v<Number>);
}

Exact nth_root(Exact x, Exact n) {
  const bool is_odd = std::fmod(n, 2) != 0;
  if (n == 0 || (x < 0 && !is_odd)) return NAN;
  Exact root = std::pow(std::fabs(x), 1 / n);
  // One Newton step takes out the error of 1 / n.
  if (std::isnormal(root)) root += root * (std::fabs(x) / std::pow(root, n) - 1) / n;
  return is_odd ? std::copysign(root, x) : root;
}

Exact power_of_positive(Exact x, Exact y) {
  const bool is_indeterminate = (y == 0 && (x == 0 || std::isinf(x))) || (x == 1 && std::isinf(y));
  return x < 0 || std::isunordered(x, y) || is_indeterminate ? NAN : std::pow(std::fabs(x), y);
}

std::pair<Exact, Exact> remainder_and_quotient(Exact x, Exact y) {
  const Exact rest = std::fmod(x, 128 * y);
  const Exact quotient = std::fmod(std::rint((rest - std::remainder(rest, y)) / y), 128);
  return {std::remainder(x, y), std::isnan(quotient) ? 0 : quotient + 0};
}

std::pair<Exact, int> log_gamma(Exact x) {
  int sign = 0;
  const Exact logarithm = lgammal_r(x, &sign);
  return {logarithm, sign};
}

std::pair<Real, int> real_log_gamma(const Real& x) {
  int sign = 0;  // NOLINT(misc-const-correctness): MPFR writes it.
  const Real logarithm = Real::of(mpfr_lgamma, &sign, x);
  return {logarithm, sign};
}

Exact next_value(Exact x, Exact y, const Format& format) {
  if (std::isunordered(x, y)) return NAN;
  if (x == y) return y;
  if (x == 0) return std::copysign(value_of_bits(1, format), y);
  const Bits bits = bits_of_value(x, format);
  return value_of_bits((x < y) == (x > 0) ? bits + 1 : bits - 1, format);
}

Real next_real(const Reals& a) {
  if (mpfr_unordered_p(a.x.get(), a.y.get()) != 0) return NAN;
  if (a.x == a.y) return a.y;
  if (mpfr_inf_p(a.x.get()) != 0) return Real::of(mpfr_copysign, Real(largest_value(a.format)), a.x);
  const Real nudge = Real(a.x < a.y ? 1 : -1).scaled(-2000);
  return round_to((a.x + nudge).exact(), a.format, a.x < a.y ? Rounding::toward_positive : Rounding::toward_negative);
}

Exact below_one(const Format& format) { return 1 - power_of_two(-format.precision); }

template <class Number>
Number fraction(Number x, const Format& format) {
  const Number rest = x - std::floor(x);
  return rest > below_one(format) ? static_cast<Number>(below_one(format)) : rest;
}

Real real_fraction(const Reals& a) {
  const Real rest = a.x - a.x.floor();
  return below_one(a.format) < rest ? Real(below_one(a.format)) : rest;
}

Real real_exponent(const Real& x) { return Real::of(mpfr_log2, x.abs()).floor(); }
Real real_pi() { return Real::of(mpfr_const_pi); }
Real real_max(const Real& x, const Real& y) { return Real::of(mpfr_max, x, y); }
Real real_min(const Real& x, const Real& y) { return Real::of(mpfr_min, x, y); }
long as_long(const Real& x) { return mpfr_get_si(x.get(), MPFR_RNDN); }

template <class Number>
Number hermite(const Number& t) {
  return t * t * (3 - 2 * t);
}

/// `x` if its key is the greater, `y` if the other is, and else `tie`.
template <class Number>
Number by_key(const Number& x_key, const Number& y_key, const Number& x, const Number& y, const Number& tie) {
  if (y_key < x_key) return x;
  return x_key < y_key ? y : tie;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are whole expressions and names.
#define FAST(value) [](const auto& a) { return value; }
#define MPFR(value) [](const Reals& a) { return value; }
#define LIBRARY(name, mpfr) approximate(#name, 1, FAST(std::name(a.x)), MPFR(Real::of(mpfr, a.x)), #name "(x)")
#define WHOLE(name, mpfr) exact(#name, 1, FAST(std::name(a.x)), MPFR(Real::of(mpfr, a.x)), #name "(x)")
#define BINARY(kind, name, mpfr) \
  kind(#name, 2, FAST(std::name(a.x, a.y)), MPFR(Real::of(mpfr, a.x, a.y)), #name "(x, y)")
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace

std::span<const Operation> floating_operations() {
  using std::pair;
  static const std::array operations{
      approximate("add", 2, FAST(sum(a.x, a.y, a.rounding)), MPFR(sum(a.x, a.y, a.rounding)), "x + y"),
      approximate("subtract", 2, FAST(sum(a.x, -a.y, a.rounding)), MPFR(sum(a.x, -a.y, a.rounding)), "x - y"),
      approximate("multiply", 2, FAST(a.x * a.y), MPFR(a.x * a.y), "x * y"),
      approximate("divide", 2, FAST(a.x / a.y), MPFR(a.x / a.y), "x / y"),
      approximate("recip", 1, FAST(1 / a.x), MPFR(1 / a.x), "1 / x"),
      approximate("fma", 3,
                  FAST(a.rounding == Rounding::toward_negative ? -std::fma(-a.x, a.y, -a.z) : std::fma(a.x, a.y, a.z)),
                  MPFR(sum(a.x * a.y, a.z, a.rounding))),
      approximate("mad", 3, FAST(std::fma(a.x, a.y, a.z)), MPFR(a.x * a.y + a.z)),
      approximate("fdim", 2, FAST(std::fdim(a.x, a.y)), MPFR(Real::of(mpfr_dim, a.x, a.y)), "fdim(x, y)"),
      exact("convert", 1, FAST(a.x), MPFR(a.x), "x"),
      exact("negate", 1, FAST(-a.x), MPFR(-a.x), "-x"),

      LIBRARY(acos, mpfr_acos),
      LIBRARY(acosh, mpfr_acosh),
      LIBRARY(asin, mpfr_asin),
      LIBRARY(asinh, mpfr_asinh),
      LIBRARY(atan, mpfr_atan),
      LIBRARY(atanh, mpfr_atanh),
      LIBRARY(cbrt, mpfr_cbrt),
      LIBRARY(cos, mpfr_cos),
      LIBRARY(cosh, mpfr_cosh),
      LIBRARY(erf, mpfr_erf),
      LIBRARY(erfc, mpfr_erfc),
      LIBRARY(exp, mpfr_exp),
      LIBRARY(exp2, mpfr_exp2),
      LIBRARY(expm1, mpfr_expm1),
      LIBRARY(log, mpfr_log),
      LIBRARY(log10, mpfr_log10),
      LIBRARY(log1p, mpfr_log1p),
      LIBRARY(log2, mpfr_log2),
      LIBRARY(sin, mpfr_sin),
      LIBRARY(sinh, mpfr_sinh),
      LIBRARY(sqrt, mpfr_sqrt),
      LIBRARY(tan, mpfr_tan),
      LIBRARY(tanh, mpfr_tanh),
      LIBRARY(tgamma, mpfr_gamma),
      BINARY(approximate, atan2, mpfr_atan2),
      BINARY(approximate, hypot, mpfr_hypot),
      BINARY(approximate, pow, mpfr_pow),
      approximate("exp10", 1, FAST(std::pow(10, a.x)), MPFR(Real::of(mpfr_exp10, a.x)), "exp10(x)"),
      approximate("rsqrt", 1, FAST(1 / std::sqrt(a.x)), MPFR(1 / Real::of(mpfr_sqrt, a.x)), "1 / sqrt(x)"),
      approximate("sincos", 1, FAST(pair(std::sin(a.x), std::cos(a.x))),
                  MPFR(pair(Real::of(mpfr_sin, a.x), Real::of(mpfr_cos, a.x))), "sin(x); cos(x)"),
      approximate("acospi", 1, FAST(std::acos(a.x) / a.kPi), MPFR(Real::of(mpfr_acospi, a.x)), "acos(x) * M_1_PI"),
      approximate("asinpi", 1, FAST(std::asin(a.x) / a.kPi), MPFR(Real::of(mpfr_asinpi, a.x)), "asin(x) * M_1_PI"),
      approximate("atanpi", 1, FAST(std::atan(a.x) / a.kPi), MPFR(Real::of(mpfr_atanpi, a.x)), "atan(x) * M_1_PI"),
      approximate("atan2pi", 2, FAST(std::atan2(a.x, a.y) / a.kPi), MPFR(Real::of(mpfr_atan2pi, a.x, a.y)),
                  "atan2(x, y) / M_PI"),
      approximate("sinpi", 1, FAST(sine_pi(a.x)), MPFR(Real::of(mpfr_sinpi, a.x)), "x == trunc(x) ? x * 0 : sinpi(x)"),
      approximate("cospi", 1, FAST(cosine_pi(a.x)), MPFR(Real::of(mpfr_cospi, a.x)), "cospi(x) + 0"),
      approximate("tanpi", 1, FAST(sine_pi(a.x) / cosine_pi(a.x)), MPFR(Real::of(mpfr_tanpi, a.x)),
                  "(x == trunc(x) ? x * 0 : sinpi(x)) / (cospi(x) + 0)"),
      approximate("pown", 2, FAST(std::pow(Exact{a.x}, a.y)), MPFR(Real::of(mpfr_pow, a.x, a.y))),
      approximate("powr", 2, FAST(power_of_positive(a.x, a.y)),
                  MPFR(mpfr_nan_p(a.y.get()) != 0 ? a.y : Real::of(mpfr_powr, a.x, a.y)), "powr(x, y)"),
      approximate("rootn", 2, FAST(nth_root(a.x, a.y)), MPFR(Real::of(mpfr_rootn_si, a.x, as_long(a.y)))),
      approximate("lgamma", 1, FAST(log_gamma(a.x).first), MPFR(real_log_gamma(a.x).first), "lgamma(x)"),
      approximate("lgamma_r", 1, FAST(log_gamma(a.x)), MPFR(real_log_gamma(a.x)),
                  "lgamma(x); x > 0 ? 1 : x == floor(x) ? 0 : floor(x) == 2 * floor(x / 2) ? 1 : -1"),

      WHOLE(ceil, mpfr_rint_ceil),
      WHOLE(fabs, mpfr_abs),
      WHOLE(floor, mpfr_rint_floor),
      WHOLE(rint, mpfr_rint_roundeven),
      WHOLE(round, mpfr_rint_round),
      WHOLE(trunc, mpfr_rint_trunc),
      BINARY(exact, copysign, mpfr_copysign),
      BINARY(exact, fmod, mpfr_fmod),
      BINARY(exact, remainder, mpfr_remainder),
      storing_bits(127, exact("remquo", 2, FAST(remainder_and_quotient(a.x, a.y)),
                              [](const Reals& a) {
                                long quotient = 0;  // NOLINT(misc-const-correctness)
                                const Real rest = Real::of(mpfr_remquo, &quotient, a.x, a.y);
                                return pair(rest, mpfr_nan_p(rest.get()) != 0 ? 0 : quotient % 128);
                              })),
      approximate("llvm.amdgcn.fract", 1, FAST(fraction(a.x, a.format)), MPFR(real_fraction(a)),
                  "isfinite(x) ? fmin(x - floor(x), 1 - ldexp(1.0, -digits)) : NAN"),
      approximate("fract", 1, FAST(pair(fraction(a.x, a.format), std::floor(a.x))),
                  MPFR(pair(real_fraction(a), a.x.floor())),
                  "isnan(x) ? x : fmin(x - floor(x), 1 - ldexp(1.0, -digits)); floor(x)"),
      exact("modf", 1, FAST(pair(std::copysign(std::isinf(a.x) ? 0 : a.x - std::trunc(a.x), a.x), std::trunc(a.x))),
            MPFR(pair(Real::of(mpfr_frac, a.x), Real::of(mpfr_rint_trunc, a.x))),
            "copysign(x - trunc(x), x); trunc(x)"),
      exact(
          "frexp", 1,
          [](const auto& a) {
            int exponent = 0;
            const auto mantissa = std::frexp(a.x, &exponent);
            return pair(mantissa, exponent);
          },
          [](const Reals& a) {
            const long exponent = mpfr_regular_p(a.x.get()) != 0 ? mpfr_get_exp(a.x.get()) : 0;
            return pair(a.x.scaled(-exponent), exponent);
          },
          "isnan(x) ? x : ldexp(x, -ilogb(x) - 1); isnan(x) ? 0 : ilogb(x) + 1"),
      exact("logb", 1, FAST(std::logb(a.x)), MPFR(real_exponent(a.x)), "logb(x)"),
      exact("ilogb", 1, FAST(std::logb(a.x)), MPFR(real_exponent(a.x)), "isnan(x) ? FP_ILOGBNAN : logb(x)"),
      exact("ldexp", 2, FAST(std::ldexp(Exact{a.x}, static_cast<int>(std::clamp<Exact>(a.y, -4000, 4000)))),
            MPFR(a.x.scaled(std::clamp(as_long(a.y), -4000L, 4000L)))),
      exact("nextafter", 2, FAST(next_value(a.x, a.y, a.format)), MPFR(next_real(a))),

      with_either_zero(BINARY(exact, fmax, mpfr_max)),
      with_either_zero(BINARY(exact, fmin, mpfr_min)),
      with_either_zero(exact("maxmag", 2, FAST(by_key(std::fabs(a.x), std::fabs(a.y), a.x, a.y, std::fmax(a.x, a.y))),
                             MPFR(by_key(a.x.abs(), a.y.abs(), a.x, a.y, real_max(a.x, a.y))), "maxmag(x, y)")),
      with_either_zero(exact("minmag", 2, FAST(by_key(std::fabs(a.y), std::fabs(a.x), a.x, a.y, std::fmin(a.x, a.y))),
                             MPFR(by_key(a.y.abs(), a.x.abs(), a.x, a.y, real_min(a.x, a.y))), "minmag(x, y)")),
      exact("max", 2, FAST(a.x < a.y ? a.y : a.x), MPFR(a.x < a.y ? a.y : a.x), "x < y ? y : x"),
      exact("min", 2, FAST(a.y < a.x ? a.y : a.x), MPFR(a.y < a.x ? a.y : a.x), "y < x ? y : x"),
      defined_if([](const Arguments& a) { return a.y <= a.z; },
                 with_either_zero(exact("clamp", 3, FAST(std::fmin(std::fmax(a.x, a.y), a.z)),
                                        MPFR(real_min(real_max(a.x, a.y), a.z))))),
      approximate("degrees", 1, FAST(a.x * 180 / a.kPi), MPFR(a.x * 180 / real_pi()), "x * (180 / M_PI)"),
      approximate("radians", 1, FAST(a.x * a.kPi / 180), MPFR(a.x * real_pi() / 180), "x * (M_PI / 180)"),
      exact("sign", 1, FAST(std::isnan(a.x) ? 0 : std::copysign(a.x == 0 ? 0 : 1, a.x)),
            MPFR(a.x == 0 ? a.x : Real(mpfr_sgn(a.x.get()))), "x > 0 ? 1 : x < 0 ? -1 : x == 0 ? x : 0"),
      exact("step", 2, FAST(a.y < a.x ? 0 : 1), MPFR(a.y < a.x ? 0 : 1), "y < x ? 0 : 1"),
      approximate("mix", 3, FAST(std::fma(Exact{a.y}, Exact{a.z}, a.x * (1 - Exact{a.z}))),
                  MPFR(a.x * (1 - a.z) + a.y * a.z)),
      defined_if([](const Arguments& a) { return a.x < a.y && a.y - a.x <= largest_value(a.format); },
                 approximate("smoothstep", 3, FAST(hermite(std::fmin(std::fmax((a.z - a.x) / (a.y - a.x), 0), 1))),
                             MPFR(hermite(real_min(real_max((a.z - a.x) / (a.y - a.x), 0), 1))))),
  };
  return operations;
}

std::span<const Operation> relations() {
  static const std::array operations{
      exact("isequal", 2, FAST(a.x == a.y), MPFR(a.x == a.y), "x == y"),
      exact("isnotequal", 2, FAST(a.x != a.y), MPFR(a.x != a.y), "x != y"),
      exact("isless", 2, FAST(a.x < a.y), MPFR(a.x < a.y), "x < y"),
      exact("isgreater", 2, FAST(a.x > a.y), MPFR(a.y < a.x), "x > y"),
      exact("islessequal", 2, FAST(a.x <= a.y), MPFR(a.x < a.y || a.x == a.y), "x <= y"),
      exact("isgreaterequal", 2, FAST(a.x >= a.y), MPFR(a.y < a.x || a.x == a.y), "x >= y"),
      exact("islessgreater", 2, FAST(std::islessgreater(a.x, a.y)), MPFR(a.x < a.y || a.y < a.x), "x < y || x > y"),
      exact("isordered", 2, FAST(!std::isunordered(a.x, a.y)), MPFR(mpfr_unordered_p(a.x.get(), a.y.get()) == 0),
            "x == x && y == y"),
      exact("isunordered", 2, FAST(std::isunordered(a.x, a.y)), MPFR(mpfr_unordered_p(a.x.get(), a.y.get()) != 0),
            "x != x || y != y"),
      exact("isfinite", 1, FAST(std::isfinite(a.x)), MPFR(mpfr_number_p(a.x.get()) != 0), "fabs(x) < INFINITY"),
      exact("isinf", 1, FAST(std::isinf(a.x)), MPFR(mpfr_inf_p(a.x.get()) != 0), "fabs(x) == INFINITY"),
      exact("isnan", 1, FAST(std::isnan(a.x)), MPFR(mpfr_nan_p(a.x.get()) != 0), "x != x"),
      exact("isnormal", 1, FAST(std::isfinite(a.x) && std::fabs(a.x) >= smallest_normal(a.format)),
            MPFR(mpfr_regular_p(a.x.get()) != 0 && mpfr_get_exp(a.x.get()) > a.format.min_exponent()),
            "fabs(x) < INFINITY && fabs(x) >= smallest_normal"),
      exact("signbit", 1, FAST(std::signbit(a.x)), MPFR(mpfr_signbit(a.x.get()) != 0), "as_long(x) < 0"),
  };
  return operations;
}

#undef FAST
#undef MPFR

}  // namespace clptx::numbers
