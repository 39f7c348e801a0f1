// PTX's integer arithmetic, one element at a time.

#include <map>

#include "device/verify/ptx/host_model.h"
#include "support/error.h"

namespace clptx::verify {
namespace {

using numbers::Bits;

/// One element of each source, as a number.
struct IntegerOperands {
  const run::LiteralInstruction& instruction;
  int bits;
  WideInteger a = 0;
  WideInteger b = 0;
  WideInteger c = 0;

  /// The half of the product that the modifiers ask for.
  [[nodiscard]] WideInteger product() const {
    __extension__ using Unsigned = unsigned __int128;
    const auto whole = static_cast<WideInteger>(static_cast<Unsigned>(a) * static_cast<Unsigned>(b));
    return instruction.has("hi") ? whole >> bits : whole;
  }

  [[nodiscard]] WideInteger product24() const {
    const bool is_signed = instruction.has("s32");
    const WideInteger whole =
        extended(static_cast<Bits>(a), 24, is_signed) * extended(static_cast<Bits>(b), 24, is_signed);
    return instruction.has("hi") ? whole >> 16 : whole;
  }

  [[nodiscard]] WideInteger divisor() const {
    if (b == 0) throw Error("PTX does not define the result of a division by zero");
    return b;
  }

  /// `a` has `count` elements, which meet as many bytes of `b`.
  [[nodiscard]] WideInteger dot_product(int count) const {
    const forms::Words types = instruction.reading.words(forms::kTypeRole);
    WideInteger sum = c;
    for (int i = 0; i < count; ++i) {
      sum += extended(static_cast<Bits>(a >> (i * 32 / count)), 32 / count, types[0] == "s32") *
             extended(static_cast<Bits>(b >> (8 * i + (instruction.has("hi") ? 16 : 0))), 8, types[1] == "s32");
    }
    return sum;
  }

  [[nodiscard]] WideInteger packed() const {
    const numbers::Format format =
        numbers::ptx_format(instruction.reading.words(forms::kTypeRole)[0]).value_or(numbers::Format());
    const auto narrow = [&](WideInteger value) {
      return numbers::low_bits(static_cast<Bits>(clamped_to(value, format.bits, format.is_signed())), format.bits);
    };
    return (c << format.bits | narrow(a)) << format.bits | narrow(b);
  }
};

using IntegerOperation = WideInteger (*)(const IntegerOperands&);

IntegerOperation integer_operation(std::string_view opcode) {
  using X = const IntegerOperands&;
  static const std::map<std::string_view, IntegerOperation> operations{
      {"add", [](X x) { return x.a + x.b; }},
      {"sub", [](X x) { return x.a - x.b; }},
      {"mul", [](X x) { return x.product(); }},
      {"mad", [](X x) { return x.product() + x.c; }},
      {"mul24", [](X x) { return x.product24(); }},
      {"mad24", [](X x) { return x.product24() + x.c; }},
      {"sad", [](X x) { return std::max(x.a, x.b) - std::min(x.a, x.b) + x.c; }},
      {"div", [](X x) { return x.a / x.divisor(); }},
      {"rem", [](X x) { return x.a % x.divisor(); }},
      {"abs", [](X x) { return std::max(x.a, -x.a); }},
      {"neg", [](X x) { return -x.a; }},
      {"min", [](X x) { return std::min(x.a, x.b); }},
      {"max", [](X x) { return std::max(x.a, x.b); }},
      {"dp4a", [](X x) { return x.dot_product(4); }},
      {"dp2a", [](X x) { return x.dot_product(2); }},
      {"cvt", [](X x) { return x.packed(); }}};
  const auto found = operations.find(opcode);
  return found == operations.end() ? nullptr : found->second;
}

}  // namespace

std::optional<Bits> integer_result(const run::LiteralInstruction& instruction) {
  const IntegerOperation operation = integer_operation(instruction.opcode());
  const run::Register& result = instruction.registers.front();
  const numbers::Format& format = result.type.format;
  const bool is_conversion = instruction.opcode() == "cvt";
  if (operation == nullptr || format.is_floating() || (is_conversion && !instruction.has("pack"))) return std::nullopt;
  Bits bits = 0;
  for (int lane = 0; lane < result.type.width; ++lane) {
    const auto source = [&](std::size_t i) -> WideInteger {
      if (i >= instruction.registers.size()) return 0;
      const run::Register& held = instruction.registers[i];
      return extended(held.element(instruction.values[i], lane), held.type.format.bits, held.type.format.is_signed());
    };
    WideInteger value = operation({instruction, format.bits, source(1), source(2), source(3)});
    if (instruction.has("sat") && !is_conversion) value = clamped_to(value, format.bits, format.is_signed());
    if (instruction.has("relu")) value = std::max<WideInteger>(value, 0);
    bits |= numbers::low_bits(static_cast<Bits>(value), format.bits) << (lane * format.bits);
  }
  return bits;
}

}  // namespace clptx::verify
