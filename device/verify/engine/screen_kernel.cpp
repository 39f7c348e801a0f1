#include "device/verify/engine/screen_kernel.h"

#include <fmt/core.h>

#include <bit>

#include "device/verify/engine/batch.h"
#include "support/text.h"

extern "C" const char clptx_screen_kernel_begin[];

namespace clptx::verify {
namespace {

std::string format_arguments(const Format& format, const Contract& contract) {
  // A 32-bit operand comes nowhere near the ends of double's range, and two_to cannot reach them.
  constexpr int kReach = 900;
  const int low = format.is_floating() ? std::max(format.min_exponent(), -kReach) : 0;
  const int high = format.is_floating() ? std::min(format.max_exponent(), kReach) : 0;
  return fmt::format("{}, {}, {}, {}, {}, {}, {}", format.is_floating(), format.is_signed(), format.bits,
                     format.precision, low, high, contains(contract.may_flush, format));
}

/// An operand's bits are in `bits0` or `bits1`.
std::string range_test(const Contract& contract) {
  Strings tests{"true"};
  for (std::size_t i = 0; i < contract.ranges.size(); ++i) {
    const Range& range = contract.ranges[i];
    tests.push_back(fmt::format("rank_of(bits{0}, OPERAND{0}) - {1}u <= {2}u", i, range.first_rank(),
                                range.last_rank() - range.first_rank()));
  }
  return join(tests, " && ");
}

}  // namespace

bool can_screen(const Contract& contract, const Device& device) {
  const std::size_t count = contract.operands.size();
  const auto is_its_share = [&](const Format& format) { return format.bits * count == 32 && format.has_infinity; };
  return device.has_double && device.keeps_subnormals && count <= 2 &&
         std::ranges::all_of(contract.operands, is_its_share) &&
         (contract.device_formulas.size() == contract.results.size() || !contract.device_enclosure.empty()) &&
         std::ranges::all_of(contract.results, &Format::has_infinity);
}

std::uint64_t screen_group_size(const Device& device) {
  // A processor's core does best to walk through a block in order.
  return device.kind == "CPU" ? 1 : std::min<std::uint64_t>(256, std::bit_floor(device.max_group_size));
}

std::string screen_source(const Check& check, const Device& device) {
  const Contract& contract = *check.contract;
  const Format& operand = contract.operands.front();
  const double normal = operand.is_floating() ? static_cast<double>(numbers::smallest_normal(operand)) : 0;
  std::string source = fmt::format(
      "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n#pragma OPENCL FP_CONTRACT OFF\n"
      "#define INLINE __attribute__((always_inline)) static inline\n"
      "#define BLOCK {}u\n#define GROUP {}u\n#define POISON {}u\n#define ROUNDING {}\n#define OPERANDS {}\n"
      "#define RESULTS {}\n#define OPERAND0 {}\n#define OPERAND1 {}\n#define SMALLEST_NORMAL {:a}\n"
      "#define SKIPS_SUBNORMALS {}\n#define IS_IN_RANGE ({})\n#define WRITES_INPUTS {:d}\n#define ENCLOSES {:d}\n",
      kBlockSize, screen_group_size(device), kPoison * 0x01010101U, static_cast<int>(contract.rounding),
      contract.operands.size(), contract.results.size(), format_arguments(operand, contract),
      format_arguments(contract.operands.back(), contract), normal,
      contract.accuracy_text.empty() && contains(contract.may_flush, operand), range_test(contract),
      !check.can_number_inputs, !contract.device_enclosure.empty());
  for (std::size_t i = 0; i < kMaxResults; ++i) {
    const std::size_t result = std::min(i, contract.results.size() - 1);
    std::string formula = contract.device_formulas.empty() ? "0" : contract.device_formulas[result];
    formula = replace_all(formula, "smallest_normal", "SMALLEST_NORMAL");
    formula = replace_all(formula, "digits", std::to_string(operand.precision));
    formula = replace_all(formula, "operand_type", operand.name);
    source += fmt::format("#define OUT{0} {1}\n#define RESULT{0} {2}\n#define FORMULA{0} ({3})\n", i,
                          numbers::unsigned_like(contract.results[result]).name,
                          format_arguments(contract.results[result], contract), formula);
  }
  return source + contract.device_enclosure + clptx_screen_kernel_begin;
}

}  // namespace clptx::verify
