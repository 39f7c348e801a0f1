// The true value of an expression that the user wrote as a reference.
//
// A formula can cancel, as "1 - cos(x)" does near zero, so no fixed precision will do. It is computed in intervals,
// whose width shows what was lost: first in double, and if that is too vague, in MPFR with more and more bits. A
// function is evaluated at the ends of its arguments' intervals, and at zero if that lies between, so it is taken to be
// monotonic elsewhere in them. That holds for the narrow intervals that decide a result.
#pragma once

#include <optional>

#include "model/numbers/expression.h"

namespace clptx::numbers {

/// Both ends are NaN where there is no value, and infinite where nothing is known.
template <class Number>
struct Interval {
  Number low;
  Number high;
};

/// Any thread may use one.
class Formula {
 public:
  /// Throws Error, naming the mistake, if the text is no expression over these variables.
  Formula(std::string_view text, const Strings& variables);

  /// Each variable's value must be a double.
  [[nodiscard]] Interval<double> fast(std::span<const Exact> variables) const;

  /// Rounds to odd, as Operation::mpfr does. A value far below the smallest double may come out as zero. It is a NaN if
  /// the formula has no value, or if a few thousand bits cannot settle it.
  [[nodiscard]] Exact mpfr(std::span<const Exact> variables) const;

  /// OpenCL C for `double2 enclosure(double v0, double v1)`, which gives what fast() does for two variables.
  [[nodiscard]] std::string device_source() const;

 private:
  Terms terms_;
  /// For each term that depends on no variable.
  std::vector<std::optional<Interval<double>>> constants_;
};

}  // namespace clptx::numbers
