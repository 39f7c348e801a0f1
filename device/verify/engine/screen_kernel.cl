// Makes the inputs of an exhaustive run on the device, and compares its results there; see screen_kernel.h.
// screen_source() defines the other names in capitals ahead of this: for each operand its format OPERANDn, and for each
// result its storage type OUTn, its format RESULTn and its reference FORMULAn. If ENCLOSES, the reference is enclosure().
// These mirror Tolerance::Kind and numbers::Rounding.
enum { EXACT, BOUNDED, MEASURED, UNDEFINED };
enum { NEAREST_EVEN, TOWARD_ZERO, TOWARD_POSITIVE, TOWARD_NEGATIVE, NEAREST_AWAY };
// From the best to the worst.
enum { IGNORED, CORRECT, FLUSHED, NOTED, SUSPECT };
// These three mirror BlockRule, BlockWorst and BlockReport.
typedef struct { ushort kind; uchar allows_either_zero, is_advisory; float ulp, absolute, relative; } Rule;
typedef struct { float error; uint row; } Worst;
typedef struct { Worst by_ulp, by_absolute; uint seen, outside, suspect, flushed, undefined, noted; } Report;

typedef struct { int outcome; double ulp, absolute; } Comparison;
// A format is constant at each call, so the compiler keeps only the branches that apply.
#define FORMAT bool is_floating, bool is_signed, int size, int digits, int low, int high, bool may_flush

INLINE double two_to(int exponent) { return as_double((long)(exponent + 1023) << 52); }

// As Range::rank_of.
INLINE uint rank_of(uint bits, FORMAT) {
  const uint sign = 1u << (size - 1);
  return !is_signed ? bits : is_floating && (bits & sign) ? ~bits & (2 * sign - 1) : bits ^ sign;
}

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

// The true value is within `radius` of `want`.
INLINE Comparison compare_floating(double want, double radius, double got, Rule rule, FORMAT) {
  const double overflow = two_to(high + 1), largest = overflow - two_to(high + 1 - digits), size_wanted = fabs(want);
  // One less in the bits puts a power of two in the binade below.
  const int last_place = clamp((int)((as_long(ENCLOSES ? size_wanted - radius : size_wanted) - 1) >> 52) - 1023, low, high) + 1 - digits;
  // The margin leaves borderline cases to the host.
  const double allowed = (1 - (ENCLOSES ? 0x1p-22 : 0x1p-16)) * max(max(rule.ulp * two_to(last_place), (double)rule.absolute), rule.relative * size_wanted);
  double gap = fabs(got - want);
  // Where a formula has cancelled, its value still serves for an absolute bound, but tells nothing in ulp.
  if (ENCLOSES && !(radius <= 0x1p-10 * fmax(two_to(last_place), gap) && radius < INFINITY))
    return gap + radius <= rule.absolute * (1 - 0x1p-22) ? (Comparison){CORRECT, 0, gap} : (Comparison){SUSPECT, 0, 0};

  if (rule.kind == EXACT) {
    const double rounded = whole(want * two_to(-last_place)) * two_to(last_place);
    const bool stays_finite = ROUNDING == TOWARD_ZERO || ROUNDING == (want > 0 ? TOWARD_NEGATIVE : TOWARD_POSITIVE);
    if (size_wanted < INFINITY) want = fabs(rounded) <= largest ? rounded : copysign(stays_finite ? largest : INFINITY, want);
  }
  if (as_long(got) == as_long(want) || (got != got && want != want)) return (Comparison){CORRECT, 0, 0};
  if (got == want && (rule.allows_either_zero || rule.kind == MEASURED)) return (Comparison){CORRECT, 0, 0};
  const bool is_flushed = may_flush && got == 0 && size_wanted > 0 && size_wanted < two_to(low);
  const int mismatch = rule.kind != MEASURED ? SUSPECT : rule.is_advisory ? NOTED : IGNORED;
  if (got != got || !(fabs(want) < INFINITY)) return (Comparison){mismatch, 0, 0};
  if (fabs(got) == INFINITY) got = copysign(fmax(overflow, size_wanted), got);
  if (size_wanted > 2 * overflow) return (Comparison){got == want && rule.kind != EXACT ? CORRECT : mismatch, 0, 0};

  gap = fabs(got - want);
  const double ulp = gap * two_to(-last_place);
  // An exact zero is a special value.
  const bool is_within = rule.kind == BOUNDED && (want != 0 || rule.allows_either_zero) && gap + radius <= allowed;
  if (is_flushed && (rule.kind == MEASURED ? ulp > 1 : !is_within)) return (Comparison){FLUSHED, 0, 0};
  return (Comparison){is_within || rule.kind == MEASURED ? CORRECT : SUSPECT, ulp, gap};
}

INLINE Comparison compare(double want, double radius, ulong bits, Rule rule, FORMAT) {
  if (rule.kind == UNDEFINED || (ENCLOSES && want != want)) return (Comparison){IGNORED, 0, 0};
  const double got = decode(bits, is_floating, is_signed, size, digits, low, high, may_flush);
  const Comparison found = is_floating ? compare_floating(want, radius, got, rule, is_floating, is_signed, size, digits, low, high, may_flush)
                                       : compare_integer(want, bits, is_signed, size, digits);
  return found.outcome == SUSPECT && rule.is_advisory && !ENCLOSES ? (Comparison){NOTED, 0, 0} : found;
}

// As take_interval() in criteria.cpp. It gives the value, and its radius.
INLINE double2 centred(double2 ends, FORMAT) {
  if (!(ends.x < ends.y) || ends.x > two_to(high + 2) || ends.y < -two_to(high + 2)) return (double2)(ends.x > 0 ? ends.x : ends.y, 0);
  const double radius = (ends.y - ends.x) / 2;
  return (double2)(radius < INFINITY ? ends.x + radius : 0, radius);
}

// The result is the very value that is wanted, so it keeps any rule. Most results of an exact function are.
INLINE bool is_hit(double want, ulong bits, FORMAT) {
  const double got = decode(bits, is_floating, is_signed, size, digits, low, high, may_flush);
  if (!is_floating) return got == want && want > -0x1p53 && want < 0x1p53;
  return as_long(got) == as_long(want) || (got != got && want != want);
}

// The error in ulp, or a NaN unless the value is a normal number. Most results of an inexact function need no more.
INLINE float plain_error(double want, ulong bits, float *absolute, FORMAT) {
  const double gap = fabs(decode(bits, is_floating, is_signed, size, digits, low, high, may_flush) - want);
  const int exponent = (int)((as_long(fabs(want)) - 1) >> 52) - 1023;
  *absolute = gap;
  return is_floating && exponent >= low && exponent <= high ? (float)(gap * two_to(digits - 1 - exponent)) : NAN;
}

INLINE Comparison worse_comparison(Comparison a, Comparison b) { return b.outcome > a.outcome || (b.outcome == a.outcome && b.ulp > a.ulp) ? b : a; }
INLINE Worst worse(Worst a, Worst b) { return b.error > a.error ? b : a; }
INLINE Worst worst_of(double error, uint row) { return (Worst){min((float)error, FLT_MAX), row}; }

INLINE void poison(global uint4 *words, uint size) {
  const uint count = BLOCK * size / sizeof *words;
  for (uint i = get_local_id(0); i < count; i += GROUP) words[get_group_id(0) * count + i] = POISON;
}

kernel void clptx_prepare(uint first, global uint *in0, global uint *in1, global uint4 *out0, global uint4 *out1,
                          global Report *reports) {
  poison(out0, sizeof(OUT0));
  if (RESULTS > 1) poison(out1, sizeof(OUT1));
  if (get_local_id(0) == 0) reports[get_group_id(0)].seen = 0;
  if (!WRITES_INPUTS && get_global_id(0) == 0) *in0 = first;
  const uint start = get_group_id(0) * BLOCK;
  for (uint row = start + get_local_id(0); WRITES_INPUTS && row < start + BLOCK; row += GROUP) {
    if (OPERANDS == 1) in0[row] = first + row;
    if (OPERANDS == 2) ((global ushort *)in0)[row] = first + row;
    if (OPERANDS == 2) ((global ushort *)in1)[row] = (first + row) >> 16;
  }
}

INLINE void screen_input(uint number, ulong got0, ulong got1, Rule rule0, Rule rule1, Report *report) {
  const uint bits0 = OPERANDS == 1 ? number : number & 0xffff, bits1 = number >> 16;
  report->seen += 1;
  if (!IS_IN_RANGE) {
    report->outside += 1;
    return;
  }
  const double x = decode(bits0, OPERAND0), y = decode(bits1, OPERAND1);
#if ENCLOSES
  const double2 centre = centred(enclosure(x, y), RESULT0);
  const double want0 = centre.x, radius = centre.y, want1 = 0;
#else
  const double want0 = FORMULA0, radius = 0, want1 = FORMULA1;
  const bool is_defined = rule0.kind != UNDEFINED && !(SKIPS_SUBNORMALS && x != 0 && fabs(x) < SMALLEST_NORMAL);
  if (is_defined && is_hit(want0, got0, RESULT0) && (RESULTS == 1 || is_hit(want1, got1, RESULT1))) return;
  // With two operands a block holds every x, and so those that have special values.
  if (OPERANDS == 2 && rule0.kind == BOUNDED && (x == 0 || fabs(x) == 1 || !(fabs(x) < INFINITY))) rule0.kind = EXACT;
  float absolute;
  const float ulp = plain_error(want0, got0, &absolute, RESULT0);
  if (RESULTS == 1 && is_defined && rule0.kind != EXACT && ulp <= (rule0.kind == MEASURED ? 1 << 20 : rule0.ulp * (1 - 0x1p-16f))) {
    report->by_ulp = worse(report->by_ulp, (Worst){ulp, number % BLOCK});
    report->by_absolute = worse(report->by_absolute, (Worst){absolute, number % BLOCK});
    return;
  }
#endif
  Comparison both = compare(want0, radius, got0, rule0, RESULT0);
  if (RESULTS > 1) both = worse_comparison(both, compare(want1, 0, got1, rule1, RESULT1));
  if (SKIPS_SUBNORMALS && both.outcome == CORRECT && x != 0 && fabs(x) < SMALLEST_NORMAL) both = (Comparison){IGNORED, 0, 0};
  report->by_ulp = worse(report->by_ulp, worst_of(both.ulp, number % BLOCK));
  report->by_absolute = worse(report->by_absolute, worst_of(both.absolute, number % BLOCK));
  if (both.outcome == CORRECT) return;
  report->suspect += both.outcome == SUSPECT;
  report->flushed += both.outcome == FLUSHED;
  report->undefined += both.outcome == IGNORED;
  report->noted += both.outcome == NOTED;
}

kernel void clptx_screen(uint first, global const OUT0 *out0, global const OUT1 *out1, global const Rule *rules,
                         global Report *reports) {
  local Report shared[GROUP];
  const uint start = get_group_id(0) * BLOCK, item = get_local_id(0);
  const Rule rule0 = rules[(first + start) / BLOCK * RESULTS], rule1 = rules[((first + start) / BLOCK + 1) * RESULTS - 1];
  Report report = {{0, 0}, {0, 0}, 0, 0, 0, 0, 0, 0};
  // Each result is loaded a turn early, to hide the wait. The buffers have a block to spare.
  OUT0 next0 = out0[start + item];
  OUT1 next1 = RESULTS > 1 ? out1[start + item] : 0;
  for (uint row = start + item; row < start + BLOCK; row += GROUP) {
    const ulong got0 = next0, got1 = next1;
    next0 = out0[row + GROUP];
    if (RESULTS > 1) next1 = out1[row + GROUP];
    screen_input(first + row, got0, got1, rule0, rule1, &report);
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
      report.outside += other.outside;
      report.suspect += other.suspect;
      report.noted += other.noted;
      report.flushed += other.flushed;
      report.undefined += other.undefined;
      shared[item] = report;
    }
  }
#endif
  if (item == 0) reports[get_group_id(0)] = report;
}
