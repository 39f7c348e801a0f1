#include "model/numbers/formula.h"

#include <cmath>
#include <random>

#include "support/error.h"
#include "tests/helpers.h"

namespace clptx::numbers {
namespace {

Exact true_value(std::string_view text, Exact x = 0, Exact y = 0) {
  return Formula(text, {"x", "y"}).mpfr(std::array{x, y});
}

TEST(Formulas, AreReadAsMathematicsIsWritten) {
  const std::vector<std::pair<std::string, Exact>> cases{{"-x^2", -9},
                                                         {"2^-1 + 2**3^2", 512.5},
                                                         {"1 / 4 * x", 0.75},
                                                         {"x - y - 1", -3},
                                                         {"x > y ? 1 : x == 3 ? 2 : 4", 2},
                                                         {"x != 3 || !y", 0},
                                                         {"clamp(y, 0, x)", 3},
                                                         {"0.1f", 0.1F},
                                                         {"0x1.8p1 * .5", 1.5},
                                                         {"exp(log(x))", 3},
                                                         {"y", 5},
                                                         {"x", 3},
                                                         {"0.1 * 10", 1},
                                                         {"sinpi(x)", 0},
                                                         {"-inf", -INFINITY}};
  for (const auto& [text, value] : cases) EXPECT_EQ(true_value(text, 3, 5), value) << text;
  EXPECT_EQ(static_cast<double>(true_value("pi")), M_PI);
}

TEST(Formulas, NameTheirMistakes) {
  const std::vector<std::pair<std::string, std::string>> cases{{"1 +", "a value is missing at the end"},
                                                               {"(x", "')' is missing"},
                                                               {"2 x", "an operator is missing before 'x'"},
                                                               {"q", "'q' is not x or y"},
                                                               {"sine(x)", "no function 'sine'"},
                                                               {"pow(x)", "pow takes 2 arguments"},
                                                               {std::string(100000, '('), "nested"},
                                                               {std::string(100000, '-'), "nested"}};
  for (const auto& [text, message] : cases)
    EXPECT_THAT([&] { true_value(text); }, testing::ThrowsMessage<Error>(testing::HasSubstr(message)));
}

TEST(Formulas, KeepTheirDigitsWhereTheyCancel) {
  const auto nearest = [](std::string_view text, Exact x) { return static_cast<double>(true_value(text, x)); };
  EXPECT_EQ(nearest("(1 - cos(x)) / x^2", 0x1p-1074), 0.5);
  EXPECT_EQ(nearest("(exp(x) - 1) / x", 1e-300), 1);
  EXPECT_EQ(nearest("log(1 + exp(x))", -700), std::exp(-700.0));
  EXPECT_EQ(nearest("log(1 + exp(x))", 1e5), 1e5);
  EXPECT_EQ(nearest("1 / (1 + exp(-x))", -1e300), 0);
  EXPECT_GT(true_value("1 + exp(x)", -100), 1);
  EXPECT_TRUE(std::isnan(true_value("sin(x) / x", 0)));
  EXPECT_TRUE(std::isnan(true_value("sin(exp(x))", 1e300)));
}

TEST(Formulas, HaveTheirTrueValueWithinTheFastInterval) {
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): the test is to be repeatable.
  for (const char* text :
       {"1 / (1 + exp(-x))", "x * (1 + erf(x / sqrt(2))) / 2", "(exp(x) - 1) / x", "log(exp(x))", "sqrt(x * x + 1) - x",
        "fabs(x / 3 - x * (1 / 3))", "x / 3 * 3 <= x ? 1 : tanh(x)", "hypot(sin(x), 0.1)^x"}) {
    const Formula formula(text, {"x"});
    for (int i = 0; i < 200; ++i) {
      const std::array<Exact, 1> x{
          std::ldexp(static_cast<std::int32_t>(random()), static_cast<int>(random() % 70) - 85)};
      const Exact value = formula.mpfr(x);
      const auto [low, high] = formula.fast(x);
      EXPECT_FALSE(value < low || value > high || (std::isnan(low) && !std::isnan(value))) << text << " at " << x[0];
    }
  }
}

TEST(DotProducts, TakeEachByteWithItsOwnSign) {
  const Arguments words{.x = 0xff0280ff, .y = 0xff7f0102, .z = 10, .format = opencl_format("uint")};
  for (const auto& [signs, sum] :
       {std::pair("uu_uint", 65025 + 254 + 128 + 510), std::pair("ss_int", 1 + 254 - 128 - 2),
        std::pair("us_int", -255 + 254 + 128 + 510), std::pair("su_int", -255 + 254 - 128 - 2)}) {
    const Operation& operation = *find_operation(std::string("dot_acc_sat_4x8packed_") + signs, words.format);
    EXPECT_EQ(operation.fast(words)[0], sum + 10) << signs;
    EXPECT_EQ(operation.mpfr(words)[0], sum + 10) << signs;
  }
}

}  // namespace
}  // namespace clptx::numbers
