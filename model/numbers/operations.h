// What each arithmetic operation and builtin computes, before its result is rounded.
//
// Each is implemented twice. `fast` uses the processor and the C library, and has a small known error. `mpfr` is a line
// or two of arbitrary precision, and decides wherever that error could matter. Any thread may call either.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "model/numbers/rounding.h"

namespace clptx::numbers {

struct Arguments {
  Exact x = 0;
  Exact y = 0;
  Exact z = 0;
  Exact w = 0;
  /// The format of `x`.
  Format format = kDouble;
  /// How the result will be rounded, which decides the sign of a sum that cancels.
  Rounding rounding = Rounding::nearest_even;

  [[nodiscard]] Exact at(std::size_t place) const { return std::array{x, y, z, w}.at(place); }
};

/// The result, and what is stored through a pointer parameter. An integer result is within its type's range.
using Values = std::array<Exact, 2>;

struct Operation {
  /// OpenCL's name. Beside those there are add, subtract, multiply, divide, recip, negate, convert (which leaves its
  /// argument as it is), select-by-top-bit and llvm.amdgcn.fract.
  std::string_view name;
  int arity = 1;
  Values (*fast)(const Arguments&) = nullptr;
  /// Rounds to odd, so that rounding the result again, to any format in any mode, gives the correctly rounded value.
  Values (*mpfr)(const Arguments&) = nullptr;
  /// Lets a device check a function of one argument by itself: the values in OpenCL C, of the double `x`, with ";"
  /// between them. It may use the format's `digits` and `smallest_normal`.
  std::string_view device_formula;
  /// The fast one has no error.
  bool is_exact = false;
  /// Either zero may be returned where it chooses between +0 and -0.
  bool picks_either_zero = false;
  /// The bits of a stored integer that are specified.
  Bits stored_mask = ~Bits{0};
  /// A condition on the arguments together, where there is one.
  bool (*is_defined)(const Arguments&) = nullptr;

  /// A bound on the relative error of `fast`.
  [[nodiscard]] Exact uncertainty(const Format& format) const;
};

std::span<const Operation> floating_operations();
std::span<const Operation> integer_operations();
/// Tests of floating values. True is 1.
std::span<const Operation> relations();

/// Returns null if there is none whose first argument may have that format.
const Operation* find_operation(std::string_view name, const Format& format);

}  // namespace clptx::numbers
