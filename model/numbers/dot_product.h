// How a tensor core adds products. It is not IEEE arithmetic: several products are lined up under the largest, cut off,
// and added at once. Any thread may call these.
#pragma once

#include <span>

#include "model/numbers/values.h"

namespace clptx::numbers {

/// The exponent of a zero, which has no say in how the others are lined up.
inline constexpr int kNoExponent = -100000;

/// An element of A or B.
struct Factor {
  double value = 0;
  /// As its format stores it, so that a subnormal has that of the smallest normal value.
  int exponent = kNoExponent;
};

Factor factor_of(double value, const Format& format);

/// The parameters of the model. specs/ptx/accumulation.txt explains them, and has their values for each generation.
struct Accumulation {
  enum class Method : std::uint8_t { aligned, fma, integer, differences };
  enum class Addend : std::uint8_t { first, last, each };

  Method method = Method::aligned;
  int terms = 0;
  int run = 0;
  int group = 1;
  int kept_bits = 0;
  int lowest_exponent = kNoExponent;
  Format accumulator = kFloat;
  int result_bits = 0;
  Rounding rounding = Rounding::toward_zero;
  Addend addend = Addend::first;
  bool widens_to_half = false;
  bool saturates = false;
};

/// a · b + c, as a value of `result`. The count of factors is a multiple of `how.terms`, or is less.
double dot_product(const Accumulation& how, std::span<const Factor> a, std::span<const Factor> b, double c,
                   const Format& result);

/// The same with no limit on its digits, rounded to odd at the end.
Exact exact_dot_product(std::span<const Factor> a, std::span<const Factor> b, std::span<const double> addends);

}  // namespace clptx::numbers
