// An MPFR number with operators, for writing Operation::mpfr. Every operation rounds to odd: an inexact result is
// never mistaken for an exact one, or for a halfway case, by a later rounding.
#pragma once

#include <mpfr.h>

#include "model/numbers/operations.h"

namespace clptx::numbers {

class Real {
 public:
  Real(Exact value = 0);
  Real(const Real& other) : Real() { mpfr_set(value_, other.value_, MPFR_RNDN); }
  Real& operator=(const Real&) = delete;
  ~Real() { mpfr_clear(value_); }

  /// Calls an MPFR function that takes a result, the operands and a rounding mode.
  template <class Function, class... Operands>
  static Real of(Function function, const Operands&... operands) {
    Real result;
    result.make_odd(function(result.value_, raw(operands)..., MPFR_RNDZ));
    return result;
  }

  /// A magnitude far beyond the range of every format, at either end, is brought nearer.
  [[nodiscard]] Exact exact() const;

  [[nodiscard]] mpfr_srcptr get() const { return value_; }
  [[nodiscard]] Real floor() const { return of(mpfr_rint_floor, *this); }
  [[nodiscard]] Real abs() const { return of(mpfr_abs, *this); }
  [[nodiscard]] Real scaled(long exponent) const { return of(mpfr_mul_2si, *this, exponent); }

  Real operator-() const { return of(mpfr_neg, *this); }
  friend Real operator+(const Real& a, const Real& b) { return of(mpfr_add, a, b); }
  friend Real operator-(const Real& a, const Real& b) { return of(mpfr_sub, a, b); }
  friend Real operator*(const Real& a, const Real& b) { return of(mpfr_mul, a, b); }
  friend Real operator/(const Real& a, const Real& b) { return of(mpfr_div, a, b); }
  friend bool operator==(const Real& a, const Real& b) { return mpfr_equal_p(a.value_, b.value_) != 0; }
  friend bool operator<(const Real& a, const Real& b) { return mpfr_less_p(a.value_, b.value_) != 0; }

 private:
  static mpfr_srcptr raw(const Real& real) { return real.value_; }
  static long raw(long integer) { return integer; }
  static long* raw(long* output) { return output; }
  static int* raw(int* output) { return output; }

  /// `ternary` is MPFR's word on the rounding toward zero that gave the value.
  void make_odd(int ternary);

  mpfr_t value_;
};

/// The arguments of Operation::mpfr.
struct Reals {
  explicit Reals(const Arguments& given)
      : x(given.x), y(given.y), z(given.z), w(given.w), format(given.format), rounding(given.rounding) {}

  Real x;
  Real y;
  Real z;
  Real w;
  Format format;
  Rounding rounding;
};

/// Makes an Operation::mpfr of a function from Reals to one Real, or to a pair.
template <class Body>
Values call_mpfr(const Arguments& arguments) {
  const auto result = Body{}(Reals(arguments));
  if constexpr (requires { result.second; }) {
    return {Real(result.first).exact(), Real(result.second).exact()};
  } else {
    return {Real(result).exact()};
  }
}

}  // namespace clptx::numbers
