// Values as bits and as text.
#pragma once

#include <string>

#include "model/numbers/rounding.h"

namespace clptx::numbers {

/// The value that the low `format.bits` bits stand for. A NaN keeps its sign alone.
Exact value_of_bits(Bits bits, const Format& format);

/// The bits of a value that the format holds. An integer wraps. A NaN, or an infinity that the format lacks, gives a
/// quiet NaN.
Bits bits_of_value(Exact value, const Format& format);

/// The bits of any value, once it is rounded to the format.
Bits rounded_bits(Exact value, const Format& format, Rounding mode = Rounding::nearest_even);

/// The NaN that NVIDIA's GPUs give in a format of at most 32 bits: every bit but the sign.
Bits canonical_nan(const Format& format);

/// The unsigned integer type that holds a format's bits.
ScalarType unsigned_like(const Format& format);

bool is_signalling_nan(Bits bits, const Format& format);

/// Writes a value of `format` with the fewest digits that read back as that value, and a whole number or one of 8 bits
/// or fewer in full: "0.1", "65504", "-0", "inf", "nan".
std::string format_value(Exact value, const Format& format);

/// Writes "0x3c00", with as many digits as the format has.
std::string format_bits(Bits bits, const Format& format);

}  // namespace clptx::numbers
