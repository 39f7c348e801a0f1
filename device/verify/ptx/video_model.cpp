// PTX's video instructions, whose literal operands have no selectors.

#include "device/run/semantics.h"
#include "device/verify/ptx/host_model.h"

namespace clptx::verify {
namespace {

using numbers::Bits;

/// `name` is an opcode without its v and its count, or the modifier of a second operation.
std::optional<WideInteger> video_operation(std::string_view name, WideInteger a, WideInteger b,
                                           const run::LiteralInstruction& instruction) {
  const auto shift = static_cast<int>(instruction.has("clamp") ? std::min<WideInteger>(b, 32) : b % 32);
  if (name == "add") return a + b;
  if (name == "sub") return a - b;
  if (name == "absdiff") return std::max(a, b) - std::min(a, b);
  if (name == "min") return std::min(a, b);
  if (name == "max") return std::max(a, b);
  if (name == "avrg") return (a + b + (a + b >= 0 ? 1 : 0)) >> 1;
  // The intermediate result has 34 bits.
  if (name == "shl") return extended(static_cast<Bits>(a) << shift, 34, true);
  if (name == "shr") return a >> shift;
  if (name != "set") return std::nullopt;
  const std::string_view unequal = a < b ? "less" : "greater";
  const Strings outcomes =
      run::ptx_semantics(fmt::format(".{}", instruction.reading.words("comparison").at(0))).true_for;
  return contains(outcomes, a == b ? "equal" : unequal) ? 1 : 0;
}

WideInteger video_multiply_add(const run::LiteralInstruction& instruction, const forms::Words& types) {
  const std::vector<Bits> x = instruction.sources();
  const bool is_signed = types[1] == "s32" || types[2] == "s32";
  WideInteger sum = extended(x[0], 32, types[1] == "s32") * extended(x[1], 32, types[2] == "s32") +
                    extended(x[2], 32, is_signed) + (instruction.has("po") ? 1 : 0);
  if (instruction.has("shr7")) sum >>= 7;
  if (instruction.has("shr15")) sum >>= 15;
  return instruction.has("sat") ? clamped_to(sum, 32, is_signed) : sum;
}

}  // namespace

std::optional<Bits> video_result(const run::LiteralInstruction& instruction) {
  const std::vector<forms::Parameter>& parameters = instruction.reading.parameters;
  if (parameters.size() < 3 || !parameters[1].allows(forms::Trait::selector)) return std::nullopt;
  forms::Words types = instruction.reading.words(forms::kTypeRole);
  if (types.size() == 2) types.insert(types.begin(), types.front());
  std::string_view name = instruction.opcode().substr(1);
  if (name == "mad") return static_cast<Bits>(video_multiply_add(instruction, types));
  const int lanes = is_digit(name.back()) ? name.back() - '0' : 1;
  if (lanes > 1) name.remove_suffix(1);
  const int bits = 32 / lanes;
  const bool is_signed = types[0] == "s32";
  const std::vector<Bits> x = instruction.sources();
  forms::Words second{"add", "min", "max"};
  std::erase_if(second, [&](std::string_view word) { return !instruction.has(word); });
  WideInteger result = second.empty() ? 0 : extended(x.at(2), 32, is_signed);
  for (int shift = 0; shift < 32; shift += bits) {
    WideInteger value = video_operation(name, extended(x[0] >> shift, bits, types[1] == "s32"),
                                        extended(x[1] >> shift, bits, types[2] == "s32"), instruction)
                            .value_or(0);
    if (instruction.has("sat")) value = clamped_to(value, bits, is_signed);
    result = second.empty() ? result | numbers::low_bits(static_cast<Bits>(value), bits) << shift
                            : video_operation(second.front(), value, result, instruction).value_or(0);
  }
  return static_cast<Bits>(result);
}

}  // namespace clptx::verify
