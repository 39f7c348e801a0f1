#include "device/verify/engine/screen_kernel.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "device/verify/engine/batch.h"
#include "support/text.h"

namespace clptx::verify {
namespace {

// The formats are constants where these functions are called, so the compiler keeps only the branches that apply.
constexpr std::string_view kScreenLibrary = R"(
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT OFF
#define INLINE __attribute__((always_inline)) static inline
enum { EXACT, BOUNDED, MEASURED, OPEN };
enum { NEAREST_EVEN, TOWARD_ZERO, TOWARD_POSITIVE, TOWARD_NEGATIVE, NEAREST_AWAY };
enum { UNPROMISED, FINE, FLUSHED, DOUBTED };
typedef struct { ushort kind, allows_either_zero; float ulp, absolute, relative; } Rule;
typedef struct { float error; uint row; } Worst;
typedef struct { Worst by_ulp, by_absolute; uint seen, doubted, flushed, open; } Report;
typedef struct { int grade; double ulp, absolute; } Mark;
#define FORMAT bool is_floating, bool is_signed, int size, int digits, int low, int high, bool may_flush

INLINE double two_to(int exponent) { return as_double((long)(exponent + 1023) << 52); }

INLINE double decode(ulong bits, FORMAT) {
  if (!is_floating) return is_signed ? (double)((long)(bits << (64 - size)) >> (64 - size)) : (double)bits;
  if (size == 64) return as_double(bits);
  if (size == 32) return as_float((uint)bits);
  const int exponent = (bits & ((1 << (size - 1)) - 1)) >> (digits - 1), fraction = bits & ((1 << (digits - 1)) - 1);
  double magnitude = (fraction + (exponent > 0 ? 1 << (digits - 1) : 0)) * two_to(max(exponent, 1) - high + 1 - digits);
  if (exponent == 2 * high + 1) magnitude = fraction == 0 ? INFINITY : NAN;
  return bits >> (size - 1) ? -magnitude : magnitude;
}

INLINE double whole(double x) {
  return ROUNDING == NEAREST_EVEN ? rint(x) : ROUNDING == TOWARD_ZERO ? trunc(x) : ROUNDING == TOWARD_POSITIVE ? ceil(x)
       : ROUNDING == TOWARD_NEGATIVE ? floor(x) : round(x);
}

INLINE Mark mark_integer(double want, ulong bits, bool is_signed, int size, int digits) {
  want = want != want ? 0 : whole(want);
  const ulong largest = ~0UL >> (64 - digits);
  const ulong wanted = want >= two_to(digits) ? largest : want >= 0 ? (ulong)want
                     : !is_signed ? 0 : want <= -two_to(digits) ? ~largest : (ulong)(long)want;
  return (Mark){(wanted ^ bits) << (64 - size) == 0 ? FINE : DOUBTED, 0, 0};
}

INLINE Mark compare(double want, ulong bits, Rule rule, FORMAT) {
  if (rule.kind == OPEN) return (Mark){UNPROMISED, 0, 0};
  if (!is_floating) return mark_integer(want, bits, is_signed, size, digits);
  double got = decode(bits, is_floating, is_signed, size, digits, low, high, may_flush);

  const double overflow = two_to(high + 1), largest = overflow - two_to(high + 1 - digits), size_wanted = fabs(want);
  // One less in the bits puts a power of two in the binade below.
  const int last_place = clamp((int)((as_long(size_wanted) - 1) >> 52) - 1023, low, high) + 1 - digits;
  if (rule.kind == EXACT) {
    const double rounded = whole(want * two_to(-last_place)) * two_to(last_place);
    const bool stays_finite = ROUNDING == TOWARD_ZERO || ROUNDING == (want > 0 ? TOWARD_NEGATIVE : TOWARD_POSITIVE);
    if (size_wanted < INFINITY) want = fabs(rounded) <= largest ? rounded : copysign(stays_finite ? largest : INFINITY, want);
  }
  if (as_long(got) == as_long(want) || (got != got && want != want)) return (Mark){FINE, 0, 0};
  if (got == want && (rule.allows_either_zero || rule.kind == MEASURED)) return (Mark){FINE, 0, 0};
  const bool is_flushed = may_flush && got == 0 && size_wanted > 0 && size_wanted < two_to(low);
  const int mismatch = rule.kind == MEASURED ? UNPROMISED : DOUBTED;
  if (got != got || !(fabs(want) < INFINITY)) return (Mark){mismatch, 0, 0};
  const bool is_infinite = fabs(got) == INFINITY;
  if (is_infinite) got = copysign(fmax(overflow, size_wanted), got);
  if (size_wanted > 2 * overflow) return (Mark){got == want && rule.kind != EXACT ? FINE : mismatch, 0, 0};

  const double gap = fabs(got - want), ulp = gap * two_to(-last_place);
  const double allowed = rule.ulp * two_to(last_place) + rule.absolute + rule.relative * size_wanted;
  // An exact zero is a special value, and the margin leaves borderline cases to the host.
  const bool is_within = rule.kind == BOUNDED && (want != 0 || rule.allows_either_zero) && gap <= allowed * (1 - 0x1p-16);
  if (is_flushed && (rule.kind == MEASURED ? ulp > 1 : !is_within)) return (Mark){FLUSHED, 0, 0};
  return (Mark){is_within || rule.kind == MEASURED ? FINE : DOUBTED, ulp, gap};
}

// The result is the very value that is wanted, so it keeps any rule. Most results of an exact function are.
INLINE bool is_hit(double want, ulong bits, FORMAT) {
  const double got = decode(bits, is_floating, is_signed, size, digits, low, high, may_flush);
  if (!is_floating) return got == want && want > -0x1p53 && want < 0x1p53;
  return as_long(got) == as_long(want) || (got != got && want != want);
}

INLINE Mark worse_mark(Mark a, Mark b) { return b.grade > a.grade || (b.grade == a.grade && b.ulp > a.ulp) ? b : a; }
INLINE Worst worse(Worst a, Worst b) { return b.error > a.error ? b : a; }
INLINE Worst worst_of(double error, uint row) { return (Worst){min((float)error, FLT_MAX), row}; }

kernel void clptx_prepare(uint first, global uint *in0, global OUT0 *out0, global OUT1 *out1) {
  const uint start = get_group_id(0) * BLOCK;
  for (uint row = start + get_local_id(0); row < start + BLOCK; row += GROUP) {
    in0[row] = first + row;
    out0[row] = (OUT0)POISON;
    if (RESULTS > 1) out1[row] = (OUT1)POISON;
  }
}

kernel void clptx_screen(uint first, global const OUT0 *out0, global const OUT1 *out1, global const Rule *rules,
                         global Report *reports) {
  local Report shared[GROUP];
  const uint start = get_group_id(0) * BLOCK, item = get_local_id(0);
  const Rule rule0 = rules[(first + start) / BLOCK * 2], rule1 = rules[(first + start) / BLOCK * 2 + 1];
  Report report = {{0, 0}, {0, 0}, 0, 0, 0, 0};
  const bool is_promised = rule0.kind != OPEN && !SKIPS_SUBNORMALS;
  for (uint row = item; row < BLOCK; row += GROUP) {
    const double x = decode(first + start + row, OPERAND), want0 = WIDE0, want1 = WIDE1;
    const ulong bits0 = out0[start + row], bits1 = RESULTS > 1 ? out1[start + row] : 0;
    report.seen += 1;
    if (is_promised && is_hit(want0, bits0, RESULT0) && (RESULTS == 1 || is_hit(want1, bits1, RESULT1))) continue;
    Mark both = mark(want0, bits0, rule0, RESULT0);
    if (RESULTS > 1) both = worse_mark(both, mark(want1, bits1, rule1, RESULT1));
    if (SKIPS_SUBNORMALS && both.grade == FINE && x != 0 && fabs(x) < SMALLEST_NORMAL) both = (Mark){UNPROMISED, 0, 0};
    report.by_ulp = worse(report.by_ulp, worst_of(both.ulp, row));
    report.by_absolute = worse(report.by_absolute, worst_of(both.absolute, row));
    report.doubted += both.grade == DOUBTED;
    report.flushed += both.grade == FLUSHED;
    report.undefined += both.grade == UNPROMISED;
  }
#if GROUP > 1
  shared[item] = report;
  for (uint step = GROUP / 2; step > 0; step /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < step) {
      const Report other = shared[item + step];
      report.by_ulp = worse(report.by_ulp, other.by_ulp);
      report.by_absolute = worse(report.by_absolute, other.by_absolute);
      report.seen += other.seen;
      report.doubted += other.doubted;
      report.flushed += other.flushed;
      report.undefined += other.open;
      shared[item] = report;
    }
  }
#endif
  if (item == 0) reports[get_group_id(0)] = report;
}
)";

std::string format_arguments(const Format& format, const Contract& contract) {
  // A 32-bit operand comes nowhere near the ends of double's range, and two_to cannot reach them.
  constexpr int kReach = 900;
  const int low = format.is_floating() ? std::max(format.min_exponent(), -kReach) : 0;
  const int high = format.is_floating() ? std::min(format.max_exponent(), kReach) : 0;
  return fmt::format("{}, {}, {}, {}, {}, {}, {}", format.is_floating(), format.is_signed(), format.bits,
                     format.precision, low, high, contains(contract.may_flush, format));
}

std::string_view storage_type(const Format& format) {
  return numbers::integer_like({.bits = format.bits}, numbers::ScalarType::Kind::unsigned_integer).name;
}

}  // namespace

bool can_screen(const Contract& contract, const Device& device) {
  return device.has_double && device.keeps_subnormals && contract.operands.size() == 1 && contract.input_bits() == 32 &&
         contract.device_formulas.size() == contract.results.size() &&
         std::ranges::all_of(contract.results, &Format::has_infinity);
}

std::uint64_t screen_group_size(const Device& device) {
  // A processor's core does best to walk through a block in order.
  return device.kind == "CPU" ? 1 : std::min<std::uint64_t>(256, std::bit_floor(device.max_group_size));
}

std::string screen_source(const Contract& contract, const Device& device) {
  const Format& operand = contract.operands.front();
  const double normal = operand.is_floating() ? static_cast<double>(numbers::smallest_normal(operand)) : 0;
  std::string source = fmt::format(
      "#define BLOCK {}u\n#define GROUP {}u\n#define POISON {}UL\n#define ROUNDING {}\n#define RESULTS {}\n"
      "#define OPERAND {}\n#define SMALLEST_NORMAL {:a}\n#define SKIPS_SUBNORMALS {}\n",
      kBlockSize, screen_group_size(device), kPoison * 0x0101010101010101UL, static_cast<int>(contract.rounding),
      contract.results.size(), format_arguments(operand, contract), normal,
      contract.accuracy_text.empty() && contains(contract.may_flush, operand));
  for (std::size_t i = 0; i < kMaxResults; ++i) {
    const std::size_t result = std::min(i, contract.results.size() - 1);
    const std::string formula =
        replace_all(replace_all(contract.device_formulas[result], "smallest_normal", "SMALLEST_NORMAL"), "digits",
                    std::to_string(operand.precision));
    source += fmt::format("#define OUT{0} {1}\n#define RESULT{0} {2}\n#define WIDE{0} ({3})\n", i,
                          storage_type(contract.results[result]), format_arguments(contract.results[result], contract),
                          formula);
  }
  return source + std::string(kScreenLibrary);
}

}  // namespace clptx::verify
