// Contracts from the built-in database, and the comparison, with made-up results in place of a device.
#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "device/verify/engine/comparison.h"
#include "device/verify/engine/inputs.h"
#include "device/verify/opencl/contracts.h"
#include "device/verify/opencl/selection.h"
#include "model/numbers/values.h"
#include "server/project/settings.h"
#include "tests/helpers.h"

namespace clptx::verify {
namespace {

Check check_of(const std::string& word, const Strings& options = {}, Device device = {}) {
  device.keeps_subnormals = device.keeps_half_subnormals = true;
  const SelectedOverload selected = select_overloads({word}, "", project::builtin_database()).front();
  const MathMode math_mode = opencl_math_mode(device, options);
  return {.contract = std::make_shared<Contract>(builtin_contract(*selected.symbol, selected.call, math_mode))};
}

Result compare_one(const Check& check, const Operands& input, const Outputs& output) {
  Batch batch(*check.contract, 1);
  for (std::size_t i = 0; i < batch.inputs.size(); ++i) batch.inputs[i].set(0, input.at(i));
  for (std::size_t i = 0; i < batch.outputs.size(); ++i) batch.outputs[i].set(0, output.at(i));
  Result totals;
  compare_batch(check, batch, totals);
  return totals;
}

std::string outcome_name(const Result& totals) {
  if (totals.failed > 0) return "fail";
  if (totals.noted > 0) return "note";
  if (totals.undefined > 0) return "open";
  return totals.flushed > 0 ? "flushed" : "pass";
}

TEST(VerifyContracts, GradeResults) {
  struct Case {
    std::string word;
    Operands input;
    Outputs output;
    std::string outcome;
    Strings options;
  };
  const Strings relaxed{"-cl-fast-relaxed-math"};
  const Strings flushing{"-cl-denorms-are-zero"};
  const std::vector<Case> cases{
      {"fract(float)", {0x80000000}, {0x80000000, 0x80000000}, "pass"},
      {"fract(float)", {0x80000000}, {0, 0x80000000}, "fail"},
      {"fract(float)", {0x80000000}, {0x80000000, 0}, "fail"},
      {"fract(float)", {0x80000000}, {0, 0}, "pass", {"-cl-no-signed-zeros"}},
      {"fract(float)", {0x80000001}, {0x3f7fffff, 0xbf800000}, "pass"},
      // The root of 4 is exact, so these are exactly 3 ulp off, and just beyond. Below 2 the ulp is half as large.
      {"sqrt(float)", {0x40800000}, {0x3ffffffd}, "pass"},
      {"sqrt(float)", {0x40800000}, {0x3ffffffc}, "fail"},
      {"sqrt(float)", {0x40800000}, {0x40000002}, "fail"},
      // The true value is a hair above 1, where a double sees 1 itself.
      {"exp(float)", {0x0d800000}, {0x3f800003}, "pass"},
      {"exp(float)", {0x0d800000}, {0x3f800004}, "fail"},
      {"exp(float)", {0}, {0x3f800001}, "fail"},
      {"exp(float)", {0x43000000}, {0x7f800000}, "pass"},
      {"exp(float)", {0x43000000}, {0x7f7fffff}, "fail"},
      {"exp(float)", {0x42b17217}, {0x7f800000}, "fail"},
      {"exp(float)", {0xc2be0000}, {0}, "fail"},
      {"exp(float)", {0xc2be0000}, {0x80000000}, "flushed", flushing},
      {"log(float)", {1}, {0xff800000}, "fail"},
      {"log(float)", {1}, {0xff800000}, "flushed", flushing},
      {"half_log(float)", {1}, {0xff800000}, "flushed"},
      {"log(float)", {0xbf800000}, {0xffc12345}, "pass"},
      {"log(float)", {0xbf800000}, {0}, "fail"},
      {"log(float)", {0xbf800000}, {0}, "open", relaxed},
      {"sin(float)", {0x3f800000}, {0x3f576000}, "fail"},
      {"sin(float)", {0x3f800000}, {0x3f576000}, "pass", relaxed},
      {"sin(float)", {0x3f800000}, {0x3f570000}, "fail", relaxed},
      {"sin(float)", {0x40800000}, {0}, "open", relaxed},
      {"exp2(float)", {0x40900000}, {0x41b504f3 + 12}, "pass", relaxed},
      {"exp2(float)", {0x40900000}, {0x41b504f3 + 13}, "fail", relaxed},
      {"sqrt(double)", {0x4000000000000000}, {0x3ff6a09e667f3bcd}, "pass"},
      {"sqrt(double)", {0x4000000000000000}, {0x3ff6a09e667f3bcc}, "fail"},
      {"fmax(float)", {0x7fc00000, 0x3f800000}, {0x7fc00000}, "fail"},
      {"fmax(float)", {0x7f800001, 0x3f800000}, {0x7fc00000}, "pass"},
      {"max(float)", {0x80000000, 0}, {0}, "note"},
      {"max(float)", {0x80000000, 0}, {0x3f800000}, "fail"},
      {"max(float)", {0x80000000, 0x3f800000}, {0}, "fail"},
      {"length(float)", {0xc0000000}, {0x40000000}, "pass"},
      {"normalize(float)", {0x80000000}, {0}, "fail"},
      {"fast_length(float)", {0x7f000000}, {0x7f800000}, "open"},
      {"dot_acc_sat_4x8packed_ss_int", {0x7f, 0x7f, 0x7fffff00}, {0x7fffffff}, "pass"},
      {"dot_acc_sat_4x8packed_ss_int", {0x7f, 0x7f, 0x7fffff00}, {0x80003e01}, "fail"},
      {"clamp(int)", {1, 5, 2}, {77}, "open"},
      {"mul24(uint)", {1U << 24, 1}, {77}, "open"},
      {"mul_hi(ulong)", {~0UL, ~0UL}, {~0UL - 1}, "pass"},
      {"remquo(float)", {0x43480000, 0x3f800000}, {0, 200 - 128}, "pass"},
      {"remquo(float)", {0x43480000, 0x3f800000}, {0, 200 % 8}, "fail"},
      {"isnan(float)", {0x7fc00000}, {1}, "pass"},
      {"isnan(float4)", {0x7fc00000}, {1}, "fail"},
      {"isnan(float4)", {0x7fc00000}, {0xffffffff}, "pass"},
      {"select(int)", {1, 2, 1}, {2}, "pass"},
      {"select(int2)", {1, 2, 1}, {2}, "fail"},
      {"convert_int(float)", {0x4f000000}, {77}, "open"},
      {"convert_int_sat(float)", {0x4f000000}, {0x7fffffff}, "pass"},
      {"convert_int_sat(float)", {0x7fc00000}, {0x80000000}, "fail"},
      {"convert_uchar(int)", {0xffffff01}, {1}, "pass"},
      {"convert_float_rtz(ulong)", {~0UL}, {0x5f7fffff}, "pass"},
      {"convert_float_rtz(ulong)", {~0UL}, {0x5f800000}, "fail"},
      // Going through float would make this a tie, and round it down.
      {"vstore_half(double)", {0x3ff0020000000001}, {0x3c01}, "pass"},
      {"vstore_half(double)", {0x3ff0020000000001}, {0x3c00}, "fail"},
      {"vstore_half(float)", {0x3f800000}, {0x3c00, 1}, "fail"},
      {"vstore_half(float)", {0x33800000}, {0}, "fail", flushing},
  };
  for (const auto& [word, input, output, outcome, options] : cases) {
    EXPECT_EQ(outcome_name(compare_one(check_of(word, options), input, output)), outcome)
        << fmt::format("{} of {:#x} giving {:#x} {}", word, input[0], output[0], join(options, " "));
  }
}

TEST(VerifyContracts, AskOnlyWhatTheDeviceOwes) {
  const auto outcome = [](const Device& device, const std::string& word, Bits input, Bits output) {
    return outcome_name(compare_one(check_of(word, {}, device), {input}, {output}));
  };
  EXPECT_EQ(outcome({.version = "OpenCL 3.0 CUDA"}, "convert_int_sat(float)", 0x7fc00000, 0x80000000), "note");
  EXPECT_EQ(outcome({.version = "OpenCL 3.0 CUDA"}, "convert_int_sat(float)", 0x7f800000, 0x80000000), "fail");
  EXPECT_EQ(outcome({.version = "OpenCL 3.1"}, "convert_int_sat(float)", 0x7fc00000, 0x80000000), "fail");
  const Device truncating{.rounds_to_nearest = false};
  EXPECT_EQ(outcome(truncating, "convert_float(int)", 0x1000003, 0x4b800001), "pass");
  EXPECT_EQ(outcome(truncating, "convert_float(int)", 0x1000003, 0x4b800002), "fail");
  EXPECT_EQ(outcome(truncating, "convert_float_rte(int)", 0x1000003, 0x4b800002), "pass");
  EXPECT_EQ(outcome(truncating, "convert_double(long)", 0x20000000000003, 0x4340000000000002), "pass");
  EXPECT_EQ(outcome(truncating, "rint(float)", 0x3fc00000, 0x40000000), "pass");
  EXPECT_EQ(outcome(truncating, "exp(float)", 0x43000000, 0x7f7fffff), "pass");
}

TEST(VerifyInputs, KeepWhatIsOutsideADomainOutOfVectors) {
  const Batch batch = sample_inputs(*check_of("half_sin(float4)").contract, 500, 1);
  EXPECT_GT(batch.omitted, 0);
  for (std::size_t row = 0; row < batch.count; ++row) {
    const Exact x = value_of_bits(batch.input(row)[0], numbers::kFloat);
    ASSERT_TRUE(!std::isfinite(x) || std::fabs(x) <= 65536) << x;
  }
}

TEST(VerifyContracts, AgreeWithTheirOwnReferences) {
  // A special value that the operation does not give is a mistake in a page or in the reference.
  for (const SelectedOverload& selected :
       select_overloads({"[!cv]*(float)", "c[!o]*(float)", "co[ps]*(float)"}, "", project::builtin_database())) {
    const Call& call = selected.call;
    if (call.shape == Call::Shape::whole_vector) continue;
    if (call.name == "ilogb" || call.name == "fract" || call.name == "lgamma_r" || call.name == "smoothstep") continue;
    const Contract contract = builtin_contract(*selected.symbol, call, {});
    const Batch batch = sample_inputs(contract, 0, 1);
    for (std::size_t row = 0; row < std::min<std::size_t>(batch.count, 900); ++row) {
      const Expectation promised = contract.expect(batch.input(row), Reference::fast)[0];
      if (promised.tolerance.kind == Tolerance::Kind::undefined) continue;
      const auto bits = [&](Exact value) {
        value = promised.allows_either_zero && value == 0 ? 0 : value;
        return numbers::rounded_bits(value, contract.results[0]);
      };
      ASSERT_EQ(bits(promised.value), bits(call.operation->fast(contract.arguments(batch.input(row)))[0]))
          << fmt::format("{} of {:#x}, {:#x}", call.name, batch.input(row)[0], batch.input(row)[1]);
    }
  }
}

TEST(VerifyInputs, DependOnTheSeedAndHoldHalfwayCases) {
  const Contract contract = *check_of("vstore_half(float)").contract;
  const Batch batch = sample_inputs(contract, 3000, 1);
  EXPECT_TRUE(batch.inputs == sample_inputs(contract, 3000, 1).inputs);
  EXPECT_FALSE(batch.inputs == sample_inputs(contract, 3000, 2).inputs);
  std::vector<Bits> inputs(batch.count);
  for (std::size_t row = 0; row < batch.count; ++row) inputs[row] = batch.input(row)[0];
  EXPECT_THAT(inputs,
              testing::IsSupersetOf(std::vector<Bits>{0x80000000, 0x477ff000, 0x477fefff, 0x33000000, 0x7f800001}));
  EXPECT_GT(std::ranges::count_if(inputs, [](Bits bits) { return (bits & 0x1fff) == 0x1000; }), 100);
}

int run_shell(const std::string& command) {
  return std::system(command.c_str());  // NOLINT(bugprone-command-processor): the commands are the test's own.
}

/// Has LLVM fold `llvm.amdgcn.fract` of each operand, given as "half 0xH0400", and holds the results to our contract.
void expect_llvm_agrees(const Strings& operands) {
  std::string module;
  for (const std::string& operand : operands) {
    const std::string type = split(operand).front();
    module += fmt::format(
        "define void @f{0}(ptr %p) {{\n%x = bitcast {1} to i{3}\nstore i{3} %x, ptr %p\n"
        "%f = call {2} @llvm.amdgcn.fract.f{3}({1})\n%y = bitcast {2} %f to i{3}\n"
        "store i{3} %y, ptr %p\nret void\n}}\n",
        module.size(), operand, type, numbers::parse_value_type(type).value_or(ValueType{}).element.bits);
  }
  const ScratchFolder folder;
  const std::string command =
      fmt::format("opt-19 -S -passes=instsimplify '{0}' -o '{0}.out'", folder.write("calls.ll", module).string());
  ASSERT_EQ(run_shell(command), 0);
  std::vector<Bits> stored;
  for (const std::string& line : split(read_file(folder.path() / "calls.ll.out"), "\n")) {
    if (line.starts_with("store ")) stored.push_back(std::stoll(split(line).at(2)));
  }
  ASSERT_EQ(stored.size(), 2 * operands.size());
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const Check check =
        check_of(fmt::format("llvm.amdgcn.fract.f{}",
                             numbers::parse_value_type(split(operands[i]).front()).value_or(ValueType{}).element.bits));
    EXPECT_EQ(outcome_name(compare_one(check, {stored[2 * i]}, {stored[2 * i + 1]})), "pass") << operands[i];
  }
}

class AmdgcnFract : public testing::Test {
 protected:
  void SetUp() override {
    if (run_shell("command -v opt-19 >/dev/null") != 0) GTEST_SKIP() << "opt-19 is not installed";
  }
};

TEST_F(AmdgcnFract, MatchesLlvmOnItsOwnTest) {
  const char* data = std::getenv("CLPTX_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "CLPTX_TEST_DATA is not set";
  Strings operands;
  for (const std::string& line : split(read_file(fs::path(data) / "amdgcn-fract-calls.txt"), "\n")) {
    if (has_text(line, "= call ")) operands.push_back(split(line, "()").at(1));
  }
  EXPECT_EQ(operands.size(), 33);
  expect_llvm_agrees(operands);
}

TEST_F(AmdgcnFract, MatchesLlvmAcrossTheHalves) {
  Strings operands;
  for (Bits bits = 0; bits <= 0xffff; bits += bits % 0x400 == 0 ? 0x155 : 0x2ab)
    operands.push_back(fmt::format("half 0xH{:04X}", bits));
  expect_llvm_agrees(operands);
}

}  // namespace
}  // namespace clptx::verify
