#include "model/numbers/real.h"

#include <algorithm>
#include <cmath>

namespace clptx::numbers {
namespace {

/// MPFR keeps constants for each thread, and does not free them when the thread ends.
struct ThreadCaches {
  ~ThreadCaches() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

}  // namespace

Real::Real(Exact value) {
  // Enough for the product of two 64-bit integers, plus a third.
  constexpr mpfr_prec_t kPrecision = 192;
  static thread_local const ThreadCaches caches;
  mpfr_init2(value_, kPrecision);
  if (const auto narrow = static_cast<double>(value); narrow == value) {
    mpfr_set_d(value_, narrow, MPFR_RNDN);
  } else {
    mpfr_set_ld(value_, value, MPFR_RNDN);
  }
  mpfr_setsign(value_, value_, std::signbit(value), MPFR_RNDN);
}

void Real::make_odd(int ternary) {
  if (ternary == 0 || mpfr_min_prec(value_) == mpfr_get_prec(value_)) return;
  (ternary < 0 ? mpfr_nextabove : mpfr_nextbelow)(value_);
}

Exact Real::exact() const {
  using Limits = std::numeric_limits<Exact>;
  if (mpfr_regular_p(value_) == 0) return mpfr_get_d(value_, MPFR_RNDN);
  const Exact sign = mpfr_sgn(value_);
  if (mpfr_get_exp(value_) > Limits::max_exponent / 2) return sign * power_of_two(Limits::max_exponent / 2);
  if (mpfr_get_exp(value_) < Limits::min_exponent / 2) return sign * power_of_two(Limits::min_exponent / 2);
  Real narrow(*this);
  narrow.make_odd(mpfr_prec_round(narrow.value_, Limits::digits, MPFR_RNDZ));
  return mpfr_get_ld(narrow.value_, MPFR_RNDN);
}

}  // namespace clptx::numbers
