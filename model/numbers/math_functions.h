// The operators and functions that an expression is made of, each in double, in MPFR and in OpenCL C.
#pragma once

#include <mpfr.h>

#include <string_view>

namespace clptx::numbers {

struct MathFunction {
  /// A function's name or a binary operator.
  std::string_view name;
  int arity = 1;
  /// One of a single argument ignores the second.
  double (*fast)(double, double) = nullptr;
  int (*mpfr)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t) = nullptr;
  /// An expression of the doubles `a` and `b`.
  std::string_view device_formula;
  /// A bound on the relative error of `fast` and of `device_formula`.
  double error = 0;
  /// MPFR's time grows with the magnitude of the argument.
  bool reduces_argument = false;

  /// A sum of doubles never underflows, and no exact function does.
  [[nodiscard]] bool can_underflow() const { return error != 0 && name != "+" && name != "-"; }
};

/// Returns null if there is none.
const MathFunction* find_math_function(std::string_view name);

}  // namespace clptx::numbers
