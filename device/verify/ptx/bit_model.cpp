// The instructions of PTX that move or count bits, whatever those stand for.

#include <bit>
#include <map>

#include "device/verify/ptx/host_model.h"
#include "support/error.h"

namespace clptx::verify {
namespace {

using numbers::Bits, numbers::low_bits;

struct BitOperands {
  const run::LiteralInstruction& instruction;
  /// Of the first source.
  int bits;
  bool is_signed;
  Bits a;
  Bits b;
  Bits c;
  Bits d;

  [[nodiscard]] bool has(std::string_view modifier) const { return instruction.has(modifier); }
  [[nodiscard]] WideInteger wide_a() const { return extended(a, bits, is_signed); }
  /// A count of bits, by .clamp or .wrap.
  [[nodiscard]] int limited(Bits count) const {
    return static_cast<int>(has("clamp") ? std::min<Bits>(count, 32) : count % 32);
  }
};

Bits ones(Bits count) { return low_bits(~Bits{0}, static_cast<int>(std::min<Bits>(count, 64))); }

Bits reversed_bits(const BitOperands& x) {
  Bits result = 0;
  for (int i = 0; i < x.bits; ++i) result = result << 1 | (x.a >> i & 1);
  return result;
}

Bits highest_bit(const BitOperands& x) {
  const auto width = static_cast<Bits>(std::bit_width(static_cast<Bits>(x.wide_a() < 0 ? ~x.wide_a() : x.wide_a())));
  return width > 0 && x.has("shiftamt") ? x.bits - width : width - 1;
}

Bits nth_set_bit(const BitOperands& x) {
  if (x.b > 31) throw Error("PTX does not define its result for a base above 31");
  const WideInteger offset = extended(x.c, 32, true);
  if (offset == INT32_MIN) throw Error("PTX does not define its result for an offset whose magnitude overflows");
  if (offset == 0) return (x.a >> x.b & 1) != 0 ? x.b : ~Bits{0};
  WideInteger left = std::max(offset, -offset);
  for (Bits at = x.b; at < 32; at = offset > 0 ? at + 1 : at - 1) {
    left -= x.a >> at & 1;
    if (left == 0) return at;
  }
  return ~Bits{0};
}

/// A position or a length. The 32-bit forms read its lowest byte.
Bits field_bound(const BitOperands& x, Bits bound) {
  if (x.bits == 64 && bound > 0xff) throw Error("PTX does not define its result for a position or length above 255");
  return bound & 0xff;
}

Bits extracted_field(const BitOperands& x) {
  const int length = std::min(static_cast<int>(field_bound(x, x.c)), 64);
  const auto shifted = static_cast<Bits>(x.wide_a() >> std::min<Bits>(field_bound(x, x.b), 64));
  return length == 0 ? 0 : static_cast<Bits>(extended(shifted, length, x.is_signed));
}

Bits inserted_field(const BitOperands& x) {
  const Bits at = field_bound(x, x.c);
  const Bits length = field_bound(x, x.d);
  if (at >= 64) return x.b;
  const Bits mask = ones(length) << at;
  return (x.b & ~mask) | (x.a << at & mask);
}

Bits looked_up(const BitOperands& x) {
  Bits result = 0;
  for (int i = 0; i < x.bits; ++i)
    result |= (x.d >> ((x.a >> i & 1) * 4 + (x.b >> i & 1) * 2 + (x.c >> i & 1)) & 1) << i;
  return result;
}

Bits permuted_bytes(const BitOperands& x) {
  // Each mode is a selector for each value of the two low bits of c.
  static const std::map<std::string_view, std::array<Bits, 4>> modes{
      {"f4e", {0x3210, 0x4321, 0x5432, 0x6543}}, {"b4e", {0x5670, 0x6701, 0x7012, 0x0123}},
      {"rc8", {0x0000, 0x1111, 0x2222, 0x3333}}, {"ecl", {0x3210, 0x3211, 0x3222, 0x3333}},
      {"ecr", {0x0000, 0x1110, 0x2210, 0x3210}}, {"rc16", {0x1010, 0x3232, 0x1010, 0x3232}}};
  const forms::Words mode = x.instruction.reading.words("mode");
  const Bits selector = mode.empty() ? x.c : modes.at(mode.front()).at(x.c % 4);
  Bits result = 0;
  for (int i = 0; i < 4; ++i) {
    const Bits digit = selector >> (4 * i);
    const Bits byte = (x.b << 32 | x.a) >> (digit % 8 * 8) & 0xff;
    result |= ((digit & 8) != 0 ? byte / 0x80 * 0xff : byte) << (8 * i);
  }
  return result;
}

Bits carryless_product(const BitOperands& x) {
  WideInteger product = 0;
  for (int i = 0; i < 64; ++i) product ^= WideInteger{x.b >> i & 1} * x.a << i;
  return static_cast<Bits>(x.has("hi") ? product >> 64 : product) ^ x.c;
}

Bits selected_by_sign(const BitOperands& x) {
  const numbers::Format& format = x.instruction.registers.back().type.format;
  const numbers::Exact c = numbers::value_of_bits(x.c, format);
  return c >= 0 || (x.has("ftz") && numbers::is_subnormal(c, format)) ? x.a : x.b;
}

using BitOperation = Bits (*)(const BitOperands&);

BitOperation bit_operation(std::string_view opcode) {
  using X = const BitOperands&;
  static const std::map<std::string_view, BitOperation> operations{
      {"mov", [](X x) { return x.a; }},
      {"and", [](X x) { return x.a & x.b; }},
      {"or", [](X x) { return x.a | x.b; }},
      {"xor", [](X x) { return x.a ^ x.b; }},
      {"not", [](X x) { return x.has("pred") ? x.a ^ 1 : ~x.a; }},
      {"cnot", [](X x) { return static_cast<Bits>(x.a == 0); }},
      {"popc", [](X x) { return static_cast<Bits>(std::popcount(x.a)); }},
      {"clz", [](X x) { return x.bits - static_cast<Bits>(std::bit_width(x.a)); }},
      {"shl", [](X x) { return x.b < 64 ? x.a << x.b : 0; }},
      {"shr", [](X x) { return static_cast<Bits>(x.wide_a() >> std::min<Bits>(x.b, 64)); }},
      {"shf", [](X x) { return (x.b << 32 | x.a) >> (x.has("l") ? 32 - x.limited(x.c) : x.limited(x.c)); }},
      {"bmsk", [](X x) { return ones(x.limited(x.b)) << x.limited(x.a); }},
      {"szext",
       [](X x) { return x.limited(x.b) == 0 ? 0 : static_cast<Bits>(extended(x.a, x.limited(x.b), x.is_signed)); }},
      {"selp", [](X x) { return x.c != 0 ? x.a : x.b; }},
      {"copysign", [](X x) { return x.b ^ ((x.a ^ x.b) & ~ones(x.bits - 1)); }},
      {"slct", selected_by_sign},
      {"brev", reversed_bits},
      {"bfind", highest_bit},
      {"fns", nth_set_bit},
      {"bfe", extracted_field},
      {"bfi", inserted_field},
      {"lop3", looked_up},
      {"prmt", permuted_bytes},
      {"clmad", carryless_product}};
  const auto found = operations.find(opcode);
  return found == operations.end() ? nullptr : found->second;
}

}  // namespace

std::optional<Bits> bit_result(const run::LiteralInstruction& instruction) {
  const BitOperation operation = bit_operation(instruction.opcode());
  if (operation == nullptr || instruction.reading.parameters.front().lanes > 1) return std::nullopt;
  std::vector<Bits> sources = instruction.sources();
  sources.resize(4);
  const run::Register& first = *std::ranges::find(instruction.registers, false, &run::Register::is_result);
  return operation(
      {instruction, first.bits, first.type.format.is_signed(), sources[0], sources[1], sources[2], sources[3]});
}

}  // namespace clptx::verify
