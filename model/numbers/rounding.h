// Conversions between number formats, computed exactly and with no device.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/numbers/format.h"

namespace clptx::numbers {

enum class Rounding : std::uint8_t { nearest_even, toward_zero, toward_positive, toward_negative, nearest_away };

/// Reads a mode as specs/ spells it: "toward-zero".
std::optional<Rounding> parse_rounding(std::string_view mode);

/// As std::ldexp(1, exponent), but several times quicker.
Exact power_of_two(int exponent);

Exact largest_value(const Format& format);
Exact lowest_value(const Format& format);
Exact smallest_normal(const Format& floating);

/// Keeps the sign of zero.
Exact round_to_integer(Exact value, Rounding mode);

/// Rounds as `convert_TYPE` does, or for an integer type as `convert_TYPE_sat` does. An overflow gives an infinity
/// even where the format has none.
Exact round_to(Exact value, const Format& format, Rounding mode);

/// The unit in the last place at a finite value. At a power of two it is the gap below, as OpenCL defines it.
Exact ulp_at(Exact value, const Format& format);

/// Whether it lies between zero and the smallest normal value. False for an integer format.
bool is_subnormal(Exact value, const Format& format);

/// Clamps to [0, 1], and turns NaN and -0 into +0, as PTX's floating `.sat` does.
Exact saturated(Exact value);

/// Whether the rounding mode can change the result for some value of `from`.
bool conversion_rounds(const Format& from, const Format& to);

}  // namespace clptx::numbers
