// Makes the inputs of an exhaustive run on the device, and compares its results there; see screen_kernel.h.
// screen_source() defines BLOCK, GROUP, POISON, ROUNDING, RESULTS, OPERAND, SMALLEST_NORMAL and SKIPS_SUBNORMALS ahead
// of this, and for each result its storage type OUTn, its format RESULTn and its reference FORMULAn.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT OFF
#define INLINE __attribute__((always_inline)) static inline
// These mirror Tolerance::Kind and numbers::Rounding.
enum { EXACT, BOUNDED, MEASURED, UNDEFINED };
enum { NEAREST_EVEN, TOWARD_ZERO, TOWARD_POSITIVE, TOWARD_NEGATIVE, NEAREST_AWAY };
// From the best to the worst.
enum { IGNORED, CORRECT, FLUSHED, SUSPECT };
// These three mirror BlockRule, BlockWorst and BlockReport.
typedef struct { ushort kind, allows_either_zero; float ulp, absolute, relative; } Rule;
typedef struct { float error; uint row; } Worst;
typedef struct { Worst by_ulp, by_absolute; uint seen, suspect, flushed, undefined; } Report;

typedef struct { int outcome; double ulp, absolute; } Comparison;
// A format is constant at each call, so the compiler keeps only the branches that apply.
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

INLINE Comparison compare_integer(double want, ulong bits, bool is_signed, int size, int digits) {
  want = want != want ? 0 : whole(want);
  const ulong largest = ~0UL >> (64 - digits);
  const ulong wanted = want >= two_to(digits) ? largest : want >= 0 ? (ulong)want
                     : !is_signed ? 0 : want <= -two_to(digits) ? ~largest : (ulong)(long)want;
  return (Comparison){(wanted ^ bits) << (64 - size) == 0 ? CORRECT : SUSPECT, 0, 0};
}

INLINE Comparison compare(double want, ulong bits, Rule rule, FORMAT) {
  if (rule.kind == UNDEFINED) return (Comparison){IGNORED, 0, 0};
  if (!is_floating) return compare_integer(want, bits, is_signed, size, digits);
  double got = decode(bits, is_floating, is_signed, size, digits, low, high, may_flush);

  const double overflow = two_to(high + 1), largest = overflow - two_to(high + 1 - digits), size_wanted = fabs(want);
  // One less in the bits puts a power of two in the binade below.
  const int last_place = clamp((int)((as_long(size_wanted) - 1) >> 52) - 1023, low, high) + 1 - digits;
  if (rule.kind == EXACT) {
    const double rounded = whole(want * two_to(-last_place)) * two_to(last_place);
    const bool stays_finite = ROUNDING == TOWARD_ZERO || ROUNDING == (want > 0 ? TOWARD_NEGATIVE : TOWARD_POSITIVE);
    if (size_wanted < INFINITY) want = fabs(rounded) <= largest ? rounded : copysign(stays_finite ? largest : INFINITY, want);
  }
  if (as_long(got) == as_long(want) || (got != got && want != want)) return (Comparison){CORRECT, 0, 0};
  if (got == want && (rule.allows_either_zero || rule.kind == MEASURED)) return (Comparison){CORRECT, 0, 0};
  const bool is_flushed = may_flush && got == 0 && size_wanted > 0 && size_wanted < two_to(low);
  const int mismatch = rule.kind == MEASURED ? IGNORED : SUSPECT;
  if (got != got || !(fabs(want) < INFINITY)) return (Comparison){mismatch, 0, 0};
  const bool is_infinite = fabs(got) == INFINITY;
  if (is_infinite) got = copysign(fmax(overflow, size_wanted), got);
  if (size_wanted > 2 * overflow) return (Comparison){got == want && rule.kind != EXACT ? CORRECT : mismatch, 0, 0};

  const double gap = fabs(got - want), ulp = gap * two_to(-last_place);
  const double allowed = rule.ulp * two_to(last_place) + rule.absolute + rule.relative * size_wanted;
  // An exact zero is a special value, and the margin leaves borderline cases to the host.
  const bool is_within = rule.kind == BOUNDED && (want != 0 || rule.allows_either_zero) && gap <= allowed * (1 - 0x1p-16);
  if (is_flushed && (rule.kind == MEASURED ? ulp > 1 : !is_within)) return (Comparison){FLUSHED, 0, 0};
  return (Comparison){is_within || rule.kind == MEASURED ? CORRECT : SUSPECT, ulp, gap};
}

// The result is the very value that is wanted, so it keeps any rule. Most results of an exact function are.
INLINE bool is_hit(double want, ulong bits, FORMAT) {
  const double got = decode(bits, is_floating, is_signed, size, digits, low, high, may_flush);
  if (!is_floating) return got == want && want > -0x1p53 && want < 0x1p53;
  return as_long(got) == as_long(want) || (got != got && want != want);
}

INLINE Comparison worse_comparison(Comparison a, Comparison b) { return b.outcome > a.outcome || (b.outcome == a.outcome && b.ulp > a.ulp) ? b : a; }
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
  const bool is_defined = rule0.kind != UNDEFINED && !SKIPS_SUBNORMALS;
  for (uint row = item; row < BLOCK; row += GROUP) {
    const double x = decode(first + start + row, OPERAND), want0 = FORMULA0, want1 = FORMULA1;
    const ulong bits0 = out0[start + row], bits1 = RESULTS > 1 ? out1[start + row] : 0;
    report.seen += 1;
    if (is_defined && is_hit(want0, bits0, RESULT0) && (RESULTS == 1 || is_hit(want1, bits1, RESULT1))) continue;
    Comparison both = compare(want0, bits0, rule0, RESULT0);
    if (RESULTS > 1) both = worse_comparison(both, compare(want1, bits1, rule1, RESULT1));
    if (SKIPS_SUBNORMALS && both.outcome == CORRECT && x != 0 && fabs(x) < SMALLEST_NORMAL) both = (Comparison){IGNORED, 0, 0};
    report.by_ulp = worse(report.by_ulp, worst_of(both.ulp, row));
    report.by_absolute = worse(report.by_absolute, worst_of(both.absolute, row));
    report.suspect += both.outcome == SUSPECT;
    report.flushed += both.outcome == FLUSHED;
    report.undefined += both.outcome == IGNORED;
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
      report.suspect += other.suspect;
      report.flushed += other.flushed;
      report.undefined += other.undefined;
      shared[item] = report;
    }
  }
#endif
  if (item == 0) reports[get_group_id(0)] = report;
}
