#include <algorithm>
#include <bit>
#include <cmath>

#include "model/numbers/real.h"
#include "model/numbers/values.h"

namespace clptx::numbers {
namespace {

using Wide = __int128;

struct Integers {
  Wide x;
  Wide y;
  Wide z;
  Wide w;
  const Format& format;

  [[nodiscard]] Bits pattern(Wide value) const { return low_bits(static_cast<Bits>(value), format.bits); }
  [[nodiscard]] Exact wrap(Wide value) const { return value_of_bits(static_cast<Bits>(value), format); }
  [[nodiscard]] Exact saturate(Wide value) const {
    return std::clamp(static_cast<Exact>(value), lowest_value(format), largest_value(format));
  }
  /// Only the product of two ulongs overflows, and its bits are right all the same.
  [[nodiscard]] Wide product() const { return static_cast<Wide>(static_cast<__uint128_t>(x) * y); }
  [[nodiscard]] Exact saturate_product() const {
    return !format.is_signed() && product() >> 64 != 0 ? largest_value(format) : saturate(product() + z);
  }
  [[nodiscard]] Exact rotated() const {
    const auto twice = static_cast<__uint128_t>(pattern(x)) << (y & (format.bits - 1));
    return wrap(static_cast<Wide>(twice | twice >> format.bits));
  }
  [[nodiscard]] Exact reversed() const {
    Wide result = 0;
    for (int bit = 0; bit < format.bits; ++bit) result = result << 1 | (x >> bit & 1);
    return wrap(result);
  }
  [[nodiscard]] Wide field() const { return x >> y & ((Wide{1} << z) - 1); }
  [[nodiscard]] Wide field_mask() const { return ((Wide{1} << w) - 1) << z; }
};

Wide widen(Exact value) { return value < 0 ? Wide{static_cast<std::int64_t>(value)} : Wide{static_cast<Bits>(value)}; }

template <class Body>
Values call_on_integers(const Arguments& a) {
  return {static_cast<Exact>(Body{}(Integers{widen(a.x), widen(a.y), widen(a.z), widen(a.w), a.format}))};
}

template <class Fast, class Mpfr>
Operation on_integers(std::string_view name, int arity, Fast /*fast*/, Mpfr /*mpfr*/,
                      bool (*is_defined)(const Arguments&) = nullptr, std::string_view device_formula = "") {
  return {.name = name,
          .arity = arity,
          .fast = call_on_integers<Fast>,
          .mpfr = call_mpfr<Mpfr>,
          .device_formula = device_formula,
          .is_exact = true,
          .is_defined = is_defined};
}

// The MPFR versions use arithmetic alone, and no operation on bits.

/// The remainder by 2^bits, from zero up.
Real modulo(const Real& x, long bits) { return x - x.scaled(-bits).floor().scaled(bits); }

Real as_signed(const Real& x, long bits) {
  const Real half = Real(1).scaled(bits - 1);
  return bits == 0 ? Real(0) : modulo(x + half, bits) - half;
}

Real wrapped(const Real& x, const Format& format) {
  return format.is_signed() ? as_signed(x, format.bits) : modulo(x, format.bits);
}

Real clamped(const Real& x, const Real& low, const Real& high) {
  return Real::of(mpfr_min, Real::of(mpfr_max, x, low), high);
}

Real in_range(const Real& x, const Format& format) { return clamped(x, lowest_value(format), largest_value(format)); }
long count_of(const Real& x) { return mpfr_get_si(x.get(), MPFR_RNDN); }
Real digits_of(const Real& x, long first, long count) { return modulo(x.scaled(-first).floor(), count); }

/// Adds up `term` over the places of a format's bits.
template <class Term>
Real sum_over_bits(const Format& format, Term term) {
  Exact total = 0;
  for (long place = 0; place < format.bits; ++place) total += Real(term(place)).exact();
  return total;
}

Real real_rotate(const Reals& a) {
  const Real shifted = modulo(a.x, a.format.bits).scaled(count_of(modulo(a.y, std::ilogb(a.format.bits))));
  return wrapped(shifted + shifted.scaled(-a.format.bits).floor(), a.format);
}

Real real_insert(const Reals& a) {
  const long offset = count_of(a.z);
  const long count = count_of(a.w);
  return wrapped(a.x + (modulo(a.y, count) - digits_of(a.x, offset, count)).scaled(offset), a.format);
}

/// The dot product of the four bytes in each of two words, plus a third operand. The result's type clamps it.
template <class First, class Second>
Operation packed_dot(std::string_view name, int arity) {
  const auto fast = [](const Integers& a) {
    Wide sum = a.z;
    for (int shift = 0; shift < 32; shift += 8)
      sum += Wide{static_cast<First>(a.x >> shift)} * static_cast<Second>(a.y >> shift);
    return sum;
  };
  const auto mpfr = [](const Reals& a) {
    const auto byte = [](const Real& word, long shift, bool is_signed) {
      return is_signed ? as_signed(digits_of(word, shift, 8), 8) : digits_of(word, shift, 8);
    };
    Exact sum = a.z.exact();
    for (long shift = 0; shift < 32; shift += 8)
      sum += (byte(a.x, shift, std::is_signed_v<First>) * byte(a.y, shift, std::is_signed_v<Second>)).exact();
    return sum;
  };
  return on_integers(name, arity, fast, mpfr);
}

bool field_fits(const Arguments& a) { return a.y >= 0 && a.z >= 0 && a.y + a.z <= a.format.bits; }

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are whole expressions.
#define FAST(value) [](const Integers& a) { return value; }
#define MPFR(value) [](const Reals& a) { return value; }
#define EACH_BIT(term) sum_over_bits(a.format, [&](long place) { return term; })
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace

std::span<const Operation> integer_operations() {
  static const std::array operations{
      on_integers("abs", 1, FAST(std::max(a.x, -a.x)), MPFR(a.x.abs()), nullptr, "fabs(x)"),
      on_integers("convert", 1, FAST(a.x), MPFR(a.x), nullptr, "x"),
      on_integers("nan", 1, FAST((static_cast<void>(a), NAN)), MPFR(a.x * NAN), nullptr, "NAN"),
      on_integers("select", 3, FAST(a.z != 0 ? a.y : a.x), MPFR(a.z == 0 ? a.x : a.y)),
      on_integers("select-by-top-bit", 3, FAST(a.pattern(a.z) >> (a.format.bits - 1) != 0 ? a.y : a.x),
                  MPFR(as_signed(a.z, a.format.bits) < 0 ? a.y : a.x)),
      on_integers("abs_diff", 2, FAST(std::max(a.x - a.y, a.y - a.x)), MPFR((a.x - a.y).abs()), nullptr, "fabs(x - y)"),
      on_integers("add_sat", 2, FAST(a.saturate(a.x + a.y)), MPFR(in_range(a.x + a.y, a.format)), nullptr, "x + y"),
      on_integers("sub_sat", 2, FAST(a.saturate(a.x - a.y)), MPFR(in_range(a.x - a.y, a.format)), nullptr, "x - y"),
      on_integers("mad_sat", 3, FAST(a.saturate_product()), MPFR(in_range(a.x * a.y + a.z, a.format))),
      on_integers("hadd", 2, FAST((a.x + a.y) >> 1), MPFR(((a.x + a.y) / 2).floor()), nullptr, "floor((x + y) / 2)"),
      on_integers("rhadd", 2, FAST((a.x + a.y + 1) >> 1), MPFR(((a.x + a.y + 1) / 2).floor()), nullptr,
                  "floor((x + y + 1) / 2)"),
      on_integers("max", 2, FAST(std::max(a.x, a.y)), MPFR(Real::of(mpfr_max, a.x, a.y)), nullptr, "fmax(x, y)"),
      on_integers("min", 2, FAST(std::min(a.x, a.y)), MPFR(Real::of(mpfr_min, a.x, a.y)), nullptr, "fmin(x, y)"),
      on_integers("clamp", 3, FAST(std::clamp(a.x, a.y, a.z)), MPFR(clamped(a.x, a.y, a.z)),
                  [](const Arguments& a) { return a.y <= a.z; }),
      on_integers("mul24", 2, FAST(a.wrap(a.product())), MPFR(wrapped(a.x * a.y, a.format))),
      on_integers("mad24", 3, FAST(a.wrap(a.product() + a.z)), MPFR(wrapped(a.x * a.y + a.z, a.format))),
      on_integers("mul_hi", 2, FAST(a.wrap(a.product() >> a.format.bits)),
                  MPFR((a.x * a.y).scaled(-a.format.bits).floor() + 0), nullptr, "floor(x * y * 0x1p-16)"),
      on_integers("mad_hi", 3, FAST(a.wrap((a.product() >> a.format.bits) + a.z)),
                  MPFR(wrapped((a.x * a.y).scaled(-a.format.bits).floor() + a.z, a.format))),
      on_integers("upsample", 2, FAST(a.x << a.format.bits | a.pattern(a.y)),
                  MPFR(a.x.scaled(a.format.bits) + modulo(a.y, a.format.bits)), nullptr, "x * 0x1p16 + y"),
      on_integers("rotate", 2, FAST(a.rotated()), MPFR(real_rotate(a)), nullptr,
                  "(operand_type)(((int)x & 0xffff) * 0x10001u << ((int)y & 15) >> 16)"),
      on_integers("popcount", 1, FAST(std::popcount(a.pattern(a.x))), MPFR(EACH_BIT(digits_of(a.x, place, 1))), nullptr,
                  "popcount((long)x & 0xffffffffL)"),
      on_integers("clz", 1, FAST(a.format.bits - std::bit_width(a.pattern(a.x))),
                  MPFR(EACH_BIT(modulo(a.x, a.format.bits) < Real(1).scaled(place))), nullptr,
                  "x < 0 ? 0 : x == 0 ? 32 : 31 - logb(x)"),
      on_integers("ctz", 1, FAST(std::min(std::countr_zero(a.pattern(a.x)), a.format.bits)),
                  MPFR(EACH_BIT(modulo(a.x, place + 1) == 0)), nullptr,
                  "x == 0 ? 32 : logb((double)((long)x & -(long)x))"),
      on_integers("bit_reverse", 1, FAST(a.reversed()),
                  MPFR(wrapped(EACH_BIT(digits_of(a.x, place, 1).scaled(a.format.bits - 1 - place)), a.format))),
      on_integers("bitfield_extract_unsigned", 3, FAST(a.field()), MPFR(digits_of(a.x, count_of(a.y), count_of(a.z))),
                  field_fits),
      on_integers("bitfield_extract_signed", 3, FAST(a.field() - (a.field() << 1 & Wide{1} << a.z)),
                  MPFR(as_signed(a.x.scaled(-count_of(a.y)).floor(), count_of(a.z))), field_fits),
      on_integers("bitfield_insert", 4, FAST(a.wrap((a.x & ~a.field_mask()) | (a.y << a.z & a.field_mask()))),
                  MPFR(real_insert(a)),
                  [](const Arguments& a) { return a.z >= 0 && a.w >= 0 && a.z + a.w <= a.format.bits; }),
      on_integers("bitselect", 3, FAST((a.x & ~a.z) | (a.y & a.z)),
                  MPFR(wrapped(EACH_BIT(digits_of(digits_of(a.z, place, 1) == 0 ? a.x : a.y, place, 1).scaled(place)),
                               a.format))),
      packed_dot<std::uint8_t, std::uint8_t>("dot_4x8packed_uu_uint", 2),
      packed_dot<std::uint8_t, std::uint8_t>("dot_acc_sat_4x8packed_uu_uint", 3),
      packed_dot<std::int8_t, std::int8_t>("dot_4x8packed_ss_int", 2),
      packed_dot<std::int8_t, std::int8_t>("dot_acc_sat_4x8packed_ss_int", 3),
      packed_dot<std::uint8_t, std::int8_t>("dot_4x8packed_us_int", 2),
      packed_dot<std::uint8_t, std::int8_t>("dot_acc_sat_4x8packed_us_int", 3),
      packed_dot<std::int8_t, std::uint8_t>("dot_4x8packed_su_int", 2),
      packed_dot<std::int8_t, std::uint8_t>("dot_acc_sat_4x8packed_su_int", 3),
  };
  return operations;
}

#undef FAST
#undef MPFR

}  // namespace clptx::numbers
