#include "model/numbers/math_functions.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace clptx::numbers {
namespace {

constexpr double kRoundingError = 0x1p-52;
/// OpenCL's loosest bound for double is 16 ulp.
constexpr double kLibraryError = 0x1p-47;

template <int (*Function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)>
int of_first(mpfr_ptr result, mpfr_srcptr a, mpfr_srcptr /*b*/, mpfr_rnd_t rounding) {
  return Function(result, a, rounding);
}

template <int (*Test)(mpfr_srcptr, mpfr_srcptr)>
int truth_of(mpfr_ptr result, mpfr_srcptr a, mpfr_srcptr b, mpfr_rnd_t rounding) {
  return mpfr_set_si(result, Test(a, b) != 0 ? 1 : 0, rounding);
}

int are_both_true(mpfr_srcptr a, mpfr_srcptr b) { return mpfr_zero_p(a) == 0 && mpfr_zero_p(b) == 0 ? 1 : 0; }

/// Beyond 2^53 a double lacks the low bits.
int common_bits(mpfr_ptr result, mpfr_srcptr a, mpfr_srcptr b, mpfr_rnd_t rounding) {
  if (!(fabs(mpfr_get_d(a, MPFR_RNDN)) + fabs(mpfr_get_d(b, MPFR_RNDN)) < 0x1p53))
    return mpfr_set_d(result, NAN, rounding);
  return mpfr_set_si(result, mpfr_get_si(a, MPFR_RNDN) & mpfr_get_si(b, MPFR_RNDN), rounding);
}

int log_gamma_alone(mpfr_ptr result, mpfr_srcptr a, mpfr_rnd_t rounding) {
  int sign = 0;
  return mpfr_lgamma(result, &sign, a, rounding);
}

double log_gamma_in_double(double a, double /*b*/) {
  int sign = 0;
  return lgamma_r(a, &sign);
}

MathFunction reducing(MathFunction function) {
  function.reduces_argument = true;
  return function;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are whole expressions and names.
#define OF_TWO(name, value, mpfr, error)                                                        \
  MathFunction {                                                                                \
    name, 2, [](double a, double b) { return static_cast<double>(value); }, mpfr, #value, error \
  }
#define OF_ONE(name, mpfr, error)                                                          \
  MathFunction {                                                                           \
    #name, 1, [](double a, double) { return name(a); }, of_first<mpfr>, #name "(a)", error \
  }
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace

const MathFunction* find_math_function(std::string_view name) {
  static const std::array functions{
      OF_TWO("+", a + b, mpfr_add, kRoundingError),
      OF_TWO("-", a - b, mpfr_sub, kRoundingError),
      OF_TWO("*", (a) * (b), mpfr_mul, kRoundingError),
      OF_TWO("/", a / b, mpfr_div, kRoundingError),
      OF_TWO("<", a < b, truth_of<mpfr_less_p>, 0),
      OF_TWO("<=", a <= b, truth_of<mpfr_lessequal_p>, 0),
      OF_TWO("&&", a != 0 && b != 0, truth_of<are_both_true>, 0),
      OF_TWO("&", fabs(a) + fabs(b) < 0x1p53 ? (double)((long)rint(a) & (long)rint(b)) : NAN, common_bits, 0),
      OF_TWO("atan2", atan2(a, b), mpfr_atan2, kLibraryError),
      OF_TWO("copysign", copysign(a, b), mpfr_copysign, 0),
      OF_TWO("fmax", fmax(a, b), mpfr_max, 0),
      OF_TWO("fmin", fmin(a, b), mpfr_min, 0),
      OF_TWO("hypot", hypot(a, b), mpfr_hypot, kLibraryError),
      OF_TWO("pow", pow(a, b), mpfr_pow, kLibraryError),
      reducing(OF_TWO("fmod", fmod(a, b), mpfr_fmod, 0)),
      reducing(OF_TWO("remainder", remainder(a, b), mpfr_remainder, 0)),
      MathFunction{"negate", 1, [](double a, double) { return -a; }, of_first<mpfr_neg>, "-a"},
      OF_ONE(acos, mpfr_acos, kLibraryError),
      OF_ONE(acosh, mpfr_acosh, kLibraryError),
      OF_ONE(asin, mpfr_asin, kLibraryError),
      OF_ONE(asinh, mpfr_asinh, kLibraryError),
      OF_ONE(atan, mpfr_atan, kLibraryError),
      OF_ONE(atanh, mpfr_atanh, kLibraryError),
      OF_ONE(cbrt, mpfr_cbrt, kLibraryError),
      OF_ONE(ceil, mpfr_rint_ceil, 0),
      OF_ONE(cosh, mpfr_cosh, kLibraryError),
      OF_ONE(erf, mpfr_erf, kLibraryError),
      OF_ONE(erfc, mpfr_erfc, kLibraryError),
      OF_ONE(exp, mpfr_exp, kLibraryError),
      OF_ONE(exp2, mpfr_exp2, kLibraryError),
      OF_ONE(expm1, mpfr_expm1, kLibraryError),
      OF_ONE(fabs, mpfr_abs, 0),
      OF_ONE(floor, mpfr_rint_floor, 0),
      OF_ONE(log, mpfr_log, kLibraryError),
      OF_ONE(log10, mpfr_log10, kLibraryError),
      OF_ONE(log1p, mpfr_log1p, kLibraryError),
      OF_ONE(log2, mpfr_log2, kLibraryError),
      OF_ONE(rint, mpfr_rint_roundeven, 0),
      OF_ONE(round, mpfr_rint_round, 0),
      OF_ONE(sinh, mpfr_sinh, kLibraryError),
      OF_ONE(sqrt, mpfr_sqrt, kRoundingError),
      OF_ONE(tanh, mpfr_tanh, kLibraryError),
      OF_ONE(trunc, mpfr_rint_trunc, 0),
      reducing(OF_ONE(cos, mpfr_cos, kLibraryError)),
      reducing(OF_ONE(sin, mpfr_sin, kLibraryError)),
      reducing(OF_ONE(tan, mpfr_tan, kLibraryError)),
      reducing(OF_ONE(tgamma, mpfr_gamma, kLibraryError)),
      // OpenCL sets no bound for it.
      reducing({"lgamma", 1, log_gamma_in_double, of_first<log_gamma_alone>, "lgamma(a)", 16 * kLibraryError}),
  };
  const auto* const found = std::ranges::find(functions, name, &MathFunction::name);
  return found == functions.end() ? nullptr : found;
}

#undef OF_ONE
#undef OF_TWO

}  // namespace clptx::numbers
