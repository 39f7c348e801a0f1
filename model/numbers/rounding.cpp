#include "model/numbers/rounding.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace clptx::numbers {

std::optional<Rounding> parse_rounding(std::string_view mode) {
  if (mode == "nearest-even") return Rounding::nearest_even;
  if (mode == "toward-zero") return Rounding::toward_zero;
  if (mode == "toward-positive") return Rounding::toward_positive;
  if (mode == "toward-negative") return Rounding::toward_negative;
  if (mode == "nearest-away") return Rounding::nearest_away;
  return std::nullopt;
}

Exact power_of_two(int exponent) {
  if (exponent < kDouble.min_exponent() || exponent > kDouble.max_exponent()) return std::ldexp(Exact{1}, exponent);
  return std::bit_cast<double>(static_cast<Bits>(exponent + kDouble.bias()) << (kDouble.precision - 1));
}

Exact largest_value(const Format& format) {
  if (format.is_power_of_two) return power_of_two(format.max_exponent());
  const Exact digits = power_of_two(format.precision) - (format.has_infinity || !format.has_nan ? 1 : 2);
  return digits *
         power_of_two(format.is_floating() ? format.max_exponent() + 1 - format.precision : -format.fixed_point_bits);
}

Exact lowest_value(const Format& format) {
  if (format.is_floating()) return -largest_value(format);
  return format.is_signed() ? -power_of_two(format.precision - format.fixed_point_bits) : 0;
}

Exact smallest_normal(const Format& floating) { return power_of_two(floating.min_exponent()); }

Exact round_to_integer(Exact value, Rounding mode) {
  // Only rint leaves the processor's rounding mode alone, and changing that costs more than all the rest.
  Exact whole = std::rint(value);
  if (mode == Rounding::toward_zero) mode = value < 0 ? Rounding::toward_positive : Rounding::toward_negative;
  if (mode == Rounding::nearest_away && std::fabs(value - whole) == 0.5) whole = value + std::copysign(0.5L, value);
  if (mode == Rounding::toward_positive && whole < value) whole += 1;
  if (mode == Rounding::toward_negative && whole > value) whole -= 1;
  return whole == 0 ? std::copysign(0.0L, value) : whole;
}

Exact round_to(Exact value, const Format& format, Rounding mode) {
  if (!format.is_floating()) {
    if (std::isnan(value)) return 0;
    const Exact unit = power_of_two(-format.fixed_point_bits);
    const Exact rounded = round_to_integer(value * power_of_two(format.fixed_point_bits), mode) * unit;
    // Adding zero turns -0 into the integer 0.
    return std::clamp(rounded, lowest_value(format), largest_value(format)) + 0;
  }
  if (format.is_power_of_two) value = std::max(std::fabs(value), smallest_normal(format));
  if (!std::isfinite(value) || value == 0) return value;
  const int last_place = std::max(std::ilogb(value), format.min_exponent()) + 1 - format.precision;
  const Exact rounded = round_to_integer(value * power_of_two(-last_place), mode) * power_of_two(last_place);
  if (std::fabs(rounded) <= largest_value(format)) return rounded;
  const Rounding inward = value > 0 ? Rounding::toward_negative : Rounding::toward_positive;
  const bool stays_finite = mode == Rounding::toward_zero || mode == inward;
  return std::copysign(stays_finite ? largest_value(format) : std::numeric_limits<Exact>::infinity(), value);
}

Exact ulp_at(Exact value, const Format& format) {
  if (!format.is_floating()) return 1;
  int exponent = format.min_exponent();
  if (std::fabs(value) > smallest_normal(format)) {
    exponent = std::ilogb(value);
    if (std::fabs(value) == power_of_two(exponent)) --exponent;
  }
  return power_of_two(std::min(exponent, format.max_exponent()) + 1 - format.precision);
}

bool is_subnormal(Exact value, const Format& format) {
  return format.is_floating() && value != 0 && std::fabs(value) < smallest_normal(format);
}

Exact saturated(Exact value) { return value > 0 ? std::min(value, 1.0L) : 0; }

bool conversion_rounds(const Format& from, const Format& to) {
  return to.is_floating() ? from.precision > to.precision : from.is_floating();
}

}  // namespace clptx::numbers
