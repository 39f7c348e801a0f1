#include <gmock/gmock.h>

#include <bit>
#include <cfenv>
#include <cmath>
#include <random>

#include "device/verify/engine/inputs.h"
#include "model/numbers/expression.h"
#include "model/numbers/values.h"
#include "support/text.h"

namespace clptx::numbers {
namespace {

TEST(ExactFormats, RoundEachWayAtTheirEdges) {
  struct Case {
    Format format;
    Exact value;
    /// In the order of Rounding.
    std::array<Bits, 5> bits;
  };
  const std::vector<Case> cases{
      {kHalf, 65520, {0x7c00, 0x7bff, 0x7c00, 0x7bff, 0x7c00}},
      {kHalf, -65519, {0xfbff, 0xfbff, 0xfbff, 0xfc00, 0xfbff}},
      {kHalf, 0x1p-25, {0x0000, 0x0000, 0x0001, 0x0000, 0x0001}},
      {kHalf, -0x1p-30, {0x8000, 0x8000, 0x8000, 0x8001, 0x8000}},
      {kHalf, 0x1.ffcp-15, {0x0400, 0x03ff, 0x0400, 0x03ff, 0x0400}},
      {kBfloat16, 0x1.01p0, {0x3f80, 0x3f80, 0x3f81, 0x3f80, 0x3f81}},
      {kTensorFloat32, 0x1.002p0, {0x3f800000, 0x3f800000, 0x3f802000, 0x3f800000, 0x3f802000}},
      {kE5m2, 61440, {0x7c, 0x7b, 0x7c, 0x7b, 0x7c}},
      {kE4m3, 464, {0x7e, 0x7e, 0x7f, 0x7e, 0x7f}},
      {kDouble, 0x1p-1075L, {0, 0, 1, 0, 1}},
      {opencl_format("char"), -2.5, {0xfe, 0xfe, 0xfe, 0xfd, 0xfd}},
      {opencl_format("uchar"), 255.5, {0xff, 0xff, 0xff, 0xff, 0xff}},
      {opencl_format("int"), NAN, {0, 0, 0, 0, 0}},
  };
  for (const auto& [format, value, bits] : cases) {
    for (std::size_t mode = 0; mode < bits.size(); ++mode) {
      EXPECT_EQ(rounded_bits(value, format, static_cast<Rounding>(mode)), bits.at(mode))
          << format.name << " " << value << " in mode " << mode;
    }
  }
}

TEST(ExactFormats, RoundAsTheProcessorDoes) {
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): the test is to be repeatable.
  for (const auto& [mode, processor] :
       {std::pair(Rounding::nearest_even, FE_TONEAREST), std::pair(Rounding::toward_zero, FE_TOWARDZERO),
        std::pair(Rounding::toward_positive, FE_UPWARD), std::pair(Rounding::toward_negative, FE_DOWNWARD)}) {
    for (int i = 0; i < 20000; ++i) {
      // Thirty digits make halfway cases common, and the exponents pass both ends of float's range.
      const auto digits = static_cast<double>(static_cast<std::int64_t>(random()) >> (34 + random() % 8));
      const volatile double value = std::ldexp(digits, static_cast<int>(random() % 300) - 185);
      std::fesetround(processor);
      const volatile auto narrow = static_cast<float>(value);
      std::fesetround(FE_TONEAREST);
      ASSERT_EQ(rounded_bits(value, kFloat, mode), std::bit_cast<std::uint32_t>(+narrow)) << std::hexfloat << +value;
    }
  }
}

TEST(ExactFormats, WriteBackTheBitsThatTheyRead) {
  for (const Format& format : {kHalf, kBfloat16, kE4m3, kE5m2, opencl_format("short")}) {
    for (Bits bits = 0; bits >> format.bits == 0; ++bits) {
      const Exact value = value_of_bits(bits, format);
      ASSERT_TRUE(std::isnan(value) || bits_of_value(value, format) == bits) << format.name << " " << bits;
    }
  }
}

TEST(ExactFormats, SaturateAndMeasure) {
  EXPECT_EQ(saturated(1.5), 1);
  EXPECT_EQ(bits_of_value(saturated(NAN), kFloat), 0);
  EXPECT_EQ(bits_of_value(saturated(-0.0), kFloat), 0);
  EXPECT_EQ(ulp_at(1, kFloat), 0x1p-24);
  EXPECT_EQ(ulp_at(1.25, kFloat), 0x1p-23);
  EXPECT_EQ(ulp_at(0x1p-126, kFloat), 0x1p-149);
  EXPECT_TRUE(is_signalling_nan(0xfc01, kHalf));
  EXPECT_FALSE(is_signalling_nan(0x7e00, kHalf));
}

TEST(Bounds, AreExpressionsInTheParameters) {
  EXPECT_EQ(parse_bound("3 + floor(fabs(2 * x))", {"x"})({.x = -2.4}), 7);
  EXPECT_EQ(parse_bound("0x1p-2 - y", {"x", "y"})({.y = 1}), -0.75);
  EXPECT_EQ(parse_bound("2^-22.9 + 1")({}), std::exp2(-22.9) + 1);
  for (const char* text : {"2 * q", "2^", "(1", "1)", "1 +", "1 2"}) EXPECT_FALSE(parse_bound(text, {"x"})) << text;
}

TEST(Expressions, HaveTheOperatorsAndPrecedenceOfC) {
  const auto value = [](std::string_view text, const std::vector<Exact>& values) {
    return parse_expression(text, variables_in(text))(values);
  };
  EXPECT_EQ(value("offset + count <= 32", {30, 2}), 1);
  EXPECT_EQ(value("offset + count <= 32", {30, 3}), 0);
  EXPECT_EQ(value("a == 1 || a == 2 && b != 0", {1, 0}), 1);
  EXPECT_EQ(value("(flags & 6) < 4", {3}), 1);
  EXPECT_EQ(variables_in("floor(x) < y + x"), (Strings{"x", "y"}));
}

TEST(MpfrReferences, AreNotRoundedTwice) {
  // The sum is a hair above a halfway case, too far down for a long double to hold.
  const Arguments arguments{.x = 1 + 0x1p-27, .y = 1 + 0x1p-26, .z = 0x1p-200};
  const Exact value = find_operation("fma", kDouble)->mpfr(arguments)[0];
  EXPECT_EQ(round_to(value, kDouble, Rounding::nearest_even), 1 + 0x1p-26 + 0x1p-27 + 0x1p-52);
  const Exact tiny = find_operation("exp", kDouble)->mpfr({.x = -1e300})[0];
  EXPECT_EQ(rounded_bits(tiny, kDouble, Rounding::toward_positive), 1);
  const Arguments cancelling{.x = 1, .y = -1, .rounding = Rounding::toward_negative};
  EXPECT_TRUE(std::signbit(find_operation("add", kDouble)->mpfr(cancelling)[0]));
}

/// A value beyond the format's range need only be beyond it in both.
bool agrees(Exact fast, Exact mpfr, const Operation& operation, const Arguments& arguments, bool is_integer) {
  if (std::isnan(fast) || std::isnan(mpfr)) return std::isnan(fast) && std::isnan(mpfr);
  if (fast == mpfr) return is_integer || operation.picks_either_zero || std::signbit(fast) == std::signbit(mpfr);
  if (operation.is_exact) return false;
  const Exact huge = 4 * largest_value(arguments.format);
  if (std::fabs(mpfr) > huge) return std::fabs(fast) > huge && std::signbit(fast) == std::signbit(mpfr);
  // The bound of mix is absolute, and its terms may cancel.
  const Exact scale = operation.name == "mix" ? std::fabs(arguments.x) * (1 + std::fabs(arguments.z)) + std::fabs(mpfr)
                                              : std::fabs(mpfr);
  return std::fabs(fast - mpfr) <=
         scale * operation.uncertainty(arguments.format) + ulp_at(0, arguments.format) * 0x1p-30;
}

void compare_with_mpfr(const Operation& operation, const Format& format) {
  if (operation.name == "upsample" && format.bits == 64) return;
  verify::Contract contract{.operands = std::vector(operation.arity, format), .results = {format}};
  if (contains(Strings{"ldexp", "pown", "rootn"}, operation.name)) contract.operands[1] = opencl_format("int");
  const verify::Batch batch = verify::sample_inputs(contract, 2000, 1);
  // An odd step goes through the special values' combinations without falling into their rhythm.
  const std::size_t step = batch.last / (format.is_floating() ? 500 : 100) | 1;
  for (std::size_t row = 0; row < batch.last; row += row < 30 ? 1 : step) {
    const Arguments arguments = contract.arguments(batch.input(row));
    if (operation.is_defined && !operation.is_defined(arguments)) continue;
    if (operation.name == "mix" && !std::isfinite(arguments.x + arguments.y + arguments.z)) continue;
    const Values fast = operation.fast(arguments);
    const Values mpfr = operation.mpfr(arguments);
    for (std::size_t i = 0; i < (std::isfinite(mpfr[0]) ? 2U : 1U); ++i) {
      ASSERT_TRUE(agrees(fast.at(i), mpfr.at(i), operation, arguments, !format.is_floating()))
          << operation.name << " of " << format.name << std::hexfloat << " " << arguments.x << ", " << arguments.y
          << ", " << arguments.z << " is " << fast.at(i) << " but MPFR gives " << mpfr.at(i);
    }
  }
}

TEST(MpfrReferences, AgreeWithTheFastReferences) {
  for (const Format format : kScalarTypes) {
    for (const auto table : {floating_operations(), relations(), integer_operations()}) {
      for (const Operation& operation : table) {
        if (find_operation(operation.name, format) == &operation) compare_with_mpfr(operation, format);
      }
    }
  }
}

}  // namespace
}  // namespace clptx::numbers
