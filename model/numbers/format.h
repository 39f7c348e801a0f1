// The number formats of OpenCL C and PTX.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "model/numbers/types.h"

namespace clptx::numbers {

/// Holds any value of any format.
using Exact = long double;
static_assert(std::numeric_limits<Exact>::digits >= 64);

/// A value as it is stored, in the low bits.
using Bits = std::uint64_t;

constexpr Bits low_bits(Bits bits, int count) { return count >= 64 ? bits : bits & ((Bits{1} << count) - 1); }

struct Format {
  std::string_view name;
  ScalarType::Kind kind = ScalarType::Kind::floating;
  int bits = 0;
  /// Binary digits of magnitude: 24 for float, 31 for int.
  int precision = 0;
  /// Unused bits below the fraction.
  int padding = 0;
  /// Without infinities, the highest exponent holds finite values too, and only its last pattern is a NaN.
  bool has_infinity = true;
  /// The last pattern is finite too, and stands in for a NaN.
  bool has_nan = true;
  /// It is a biased exponent alone, with no sign and no zero.
  bool is_power_of_two = false;
  /// An integer format with these counts in fractions.
  int fixed_point_bits = 0;

  constexpr Format() = default;
  constexpr Format(const ScalarType& type, int padding_bits = 0, bool infinite = true)
      : name(type.name),
        kind(type.kind),
        bits(type.bits),
        precision(type.precision),
        padding(padding_bits),
        has_infinity(infinite) {}

  [[nodiscard]] constexpr bool is_floating() const { return kind == ScalarType::Kind::floating; }
  [[nodiscard]] constexpr bool is_signed() const { return kind != ScalarType::Kind::unsigned_integer; }
  [[nodiscard]] constexpr int bias() const {
    return (1 << (bits - padding - precision - (is_power_of_two ? 0 : 1))) - 1;
  }
  /// The exponents of the smallest and the largest normal value.
  [[nodiscard]] constexpr int min_exponent() const { return (is_power_of_two ? 0 : 1) - bias(); }
  [[nodiscard]] constexpr int max_exponent() const { return has_infinity || is_power_of_two ? bias() : bias() + 1; }
  constexpr bool operator==(const Format& other) const { return name == other.name; }
};

/// An OpenCL C type, by its name.
consteval Format opencl_format(std::string_view name) {
  std::size_t index = 0;
  while (kScalarTypes.at(index).name != name) ++index;
  return kScalarTypes.at(index);
}

inline constexpr Format kHalf = opencl_format("half");
inline constexpr Format kFloat = opencl_format("float");
inline constexpr Format kDouble = opencl_format("double");
inline constexpr Format kBfloat16{{"bfloat16", ScalarType::Kind::floating, 16, 8}};
inline constexpr Format kTensorFloat32{{"tf32", ScalarType::Kind::floating, 32, 11}, 13};
inline constexpr Format kE5m2{{"e5m2", ScalarType::Kind::floating, 8, 3}};
inline constexpr Format kE4m3{{"e4m3", ScalarType::Kind::floating, 8, 4}, 0, false};

/// The element of a PTX type: "f32", "s4", "e2m1". A type of bits is an unsigned integer, and "pred" is a byte.
std::optional<Format> ptx_format(std::string_view name);

}  // namespace clptx::numbers
