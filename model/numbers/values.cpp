#include "model/numbers/values.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace clptx::numbers {
namespace {

/// Patterns below are magnitudes: they have neither the sign nor the padding.
Bits first_not_finite(const Format& format) {
  const Bits all = low_bits(~Bits{0}, format.bits - format.padding - 1);
  return format.has_infinity ? all - low_bits(all, format.precision - 1) : all;
}

Bits quiet_bit(const Format& format) { return Bits{1} << (format.precision - 2); }

Exact floating_magnitude(Bits pattern, const Format& format) {
  if (format.has_nan && pattern >= first_not_finite(format)) {
    const bool is_infinite = format.has_infinity && pattern == first_not_finite(format);
    return is_infinite ? std::numeric_limits<Exact>::infinity() : std::numeric_limits<Exact>::quiet_NaN();
  }
  const int fraction_bits = format.precision - 1;
  const int binade = std::max(static_cast<int>(pattern >> fraction_bits) - 1, 0);
  const auto significand = static_cast<std::int64_t>(pattern - (static_cast<Bits>(binade) << fraction_bits));
  return static_cast<Exact>(significand) * power_of_two(binade + format.min_exponent() - fraction_bits);
}

Bits floating_pattern(Exact magnitude, const Format& format) {
  if (std::isnan(magnitude)) return first_not_finite(format) | quiet_bit(format);
  if (std::isinf(magnitude)) return first_not_finite(format);
  const int fraction_bits = format.precision - 1;
  const int exponent = magnitude < smallest_normal(format) ? format.min_exponent() : std::ilogb(magnitude);
  const auto significand = static_cast<Bits>(magnitude * power_of_two(fraction_bits - exponent));
  return (static_cast<Bits>(exponent - format.min_exponent()) << fraction_bits) + significand;
}

}  // namespace

Exact value_of_bits(Bits bits, const Format& format) {
  bits = low_bits(bits, format.bits);
  if (format.is_power_of_two) {
    const int exponent = static_cast<int>(bits) - format.bias();
    return exponent > format.max_exponent() ? std::numeric_limits<Exact>::quiet_NaN() : power_of_two(exponent);
  }
  const bool negative = format.is_signed() && (bits >> (format.bits - 1)) != 0;
  if (!format.is_floating())
    return (static_cast<Exact>(bits) - (negative ? power_of_two(format.bits) : 0)) *
           power_of_two(-format.fixed_point_bits);
  const Exact magnitude = floating_magnitude(low_bits(bits, format.bits - 1) >> format.padding, format);
  return negative ? -magnitude : magnitude;
}

Bits bits_of_value(Exact value, const Format& format) {
  if (format.is_power_of_two)
    return std::isfinite(value) ? std::ilogb(value) + format.bias() : low_bits(~Bits{0}, format.bits);
  if (!format.is_floating()) {
    const auto magnitude = static_cast<Bits>(std::fabs(value) * power_of_two(format.fixed_point_bits));
    return low_bits(value < 0 ? -magnitude : magnitude, format.bits);
  }
  const Bits sign = std::signbit(value) && !std::isnan(value) ? Bits{1} << (format.bits - 1) : 0;
  return sign | floating_pattern(std::fabs(value), format) << format.padding;
}

Bits rounded_bits(Exact value, const Format& format, Rounding mode) {
  return bits_of_value(round_to(value, format, mode), format);
}

Bits canonical_nan(const Format& format) {
  return low_bits(~Bits{0}, format.bits - format.padding - (format.is_power_of_two ? 0 : 1)) << format.padding;
}

ScalarType unsigned_like(const Format& format) {
  return integer_like({.bits = format.bits}, ScalarType::Kind::unsigned_integer);
}

bool is_signalling_nan(Bits bits, const Format& format) {
  if (!format.is_floating()) return false;
  const Bits pattern = low_bits(bits, format.bits - 1) >> format.padding;
  return pattern > first_not_finite(format) && (pattern & quiet_bit(format)) == 0;
}

std::string format_value(Exact value, const Format& format) {
  if (std::isnan(value)) return "nan";
  if (value == std::trunc(value) && std::fabs(value) < 0x1p64L) return fmt::format("{:.0f}", value);
  const auto number = static_cast<double>(value);
  // So few values that a neighbour's digits would read back too: 0.9 for 0.875.
  const bool is_tiny = format.bits <= 8;
  for (int digits = 1; !is_tiny && format.bits < 64 && digits < std::numeric_limits<double>::max_digits10; ++digits) {
    std::string text = fmt::format("{:.{}g}", number, digits);
    if (round_to(std::strtold(text.c_str(), nullptr), format, Rounding::nearest_even) == value) return text;
  }
  return fmt::format("{}", number);
}

std::string format_bits(Bits bits, const Format& format) {
  return fmt::format("0x{:0{}x}", low_bits(bits, format.bits), (format.bits + 3) / 4);
}

}  // namespace clptx::numbers
