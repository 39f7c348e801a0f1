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
    source += fmt::format("#define OUT{0} {1}\n#define RESULT{0} {2}\n#define FORMULA{0} ({3})\n", i,
                          numbers::unsigned_like(contract.results[result]).name,
                          format_arguments(contract.results[result], contract), formula);
  }
  return source + clptx_screen_kernel_begin;
}

}  // namespace clptx::verify
