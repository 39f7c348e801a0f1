#include "languages/flow/value.h"

#include <bit>
#include <optional>

namespace clptx::lang::flow {
namespace {

using Bits = std::uint64_t;

std::int64_t wrapped(Bits number, int bits, bool is_signed) {
  const int spare = 64 - bits;
  if (is_signed && bits > 1) return static_cast<std::int64_t>(number << spare) >> spare;
  return static_cast<std::int64_t>((number << spare) >> spare);
}

bool is_less(std::int64_t a, std::int64_t b, bool is_signed) {
  return is_signed ? a < b : static_cast<Bits>(a) < static_cast<Bits>(b);
}

std::optional<Bits> divided(const Instruction& instruction, std::int64_t a, std::int64_t b) {
  if (b == 0 || (instruction.is_signed && b == -1)) return std::nullopt;
  const bool is_quotient = instruction.op == Op::divide;
  if (instruction.is_signed) return is_quotient ? a / b : a % b;
  return is_quotient ? static_cast<Bits>(a) / b : static_cast<Bits>(a) % b;
}

/// The operands are already in the instruction's type.
std::optional<Bits> compute(const Instruction& instruction, std::int64_t a, std::int64_t b) {
  const Bits x = a;
  const Bits y = b;
  switch (instruction.op) {
    case Op::convert:
      return x;
    case Op::add:
      return x + y;
    case Op::subtract:
      return x - y;
    case Op::multiply:
      return x * y;
    case Op::multiply_high:
      return instruction.bits > 32 ? std::nullopt : std::optional((x * y) >> instruction.bits);
    case Op::divide:
    case Op::remainder:
      return divided(instruction, a, b);
    case Op::shift_left:
      return y < instruction.bits ? x << y : 0;
    case Op::shift_right:
      if (instruction.is_signed) return a >> std::min<Bits>(y, 63);
      return y < instruction.bits ? x >> y : 0;
    case Op::bit_and:
      return x & y;
    case Op::bit_or:
      return x | y;
    case Op::bit_xor:
      return x ^ y;
    case Op::minimum:
      return is_less(a, b, instruction.is_signed) ? x : y;
    case Op::maximum:
      return is_less(a, b, instruction.is_signed) ? y : x;
    case Op::equal:
      return a == b ? 1 : 0;
    case Op::less:
      return is_less(a, b, instruction.is_signed) ? 1 : 0;
    default:
      return std::nullopt;
  }
}

/// `result`, with what both operands depend on.
Value derived(Value result, const Value& a, const Value& b) {
  result.taints |= (a.taints | b.taints) & kDependences;
  result.depth = std::min({result.depth, a.depth, b.depth});
  return result;
}

/// A number that holds whatever the unknowns in the operands are.
Value decided(std::int64_t number, const Value& a, const Value& b) {
  Value result = derived({.bits = number}, a, b);
  result.taints &= kFromId | kAssumed;
  return result;
}

inline Value mixed(std::uint64_t name, const Value& a, const Value& b, const Value& c) {
  const Bits identity = name + a.identity() + std::rotl(b.identity(), 21) + std::rotl(c.identity(), 42);
  Value result = derived(derived(Value::symbolic(identity, 0), a, b), c, c);
  if (!result.has(kFromInput)) result.taints |= kBlurred;
  // Where an address goes through such arithmetic, only its object is remembered.
  result.object = std::max({a.object, b.object, c.object});
  return result.object != 0 || result.has(kOpaque) ? Value::opaque(result.object) : result;
}

Value summed(const Instruction& instruction, const Value& a, const Value& b) {
  const bool adds = instruction.op == Op::add;
  if (b.object != 0 && (adds ? a.object != 0 : a.object != b.object)) return Value::opaque();
  const Bits bits = adds ? static_cast<Bits>(a.bits) + b.bits : static_cast<Bits>(a.bits) - b.bits;
  Value sum = derived({.bits = wrapped(bits, instruction.bits, true)}, a, b);
  sum.symbol = adds ? a.symbol + b.symbol : a.symbol - b.symbol;
  if (sum.has(kOpaque)) sum = Value::opaque();
  sum.object = adds ? a.object + b.object : a.object - b.object;
  if (sum.object != 0) sum.taints |= (a.object != 0 ? a : b).taints & (kGeneric | kInSpace);
  if (sum.is_number()) return decided(wrapped(bits, instruction.bits, instruction.is_signed), a, b);
  return sum;
}

Value scaled(const Instruction& instruction, const Value& unknown, const Value& number, Bits factor) {
  Value product = derived({.bits = wrapped(factor * unknown.bits, instruction.bits, true)}, unknown, number);
  product.symbol = unknown.symbol * factor;
  if (factor == 0) return number;
  return product.symbol == 0 || product.has(kOpaque) ? mixed(factor, unknown, number, {}) : product;
}

Value compared(const Instruction& instruction, const Value& a, const Value& b) {
  if (a.has(kOpaque) || b.has(kOpaque)) return Value::opaque();
  const bool is_equality = instruction.op == Op::equal;
  const bool holds = is_equality ? a.bits == b.bits : a.bits < b.bits;
  if (a.object == b.object && a.symbol == b.symbol) return decided(holds ? 1 : 0, a, b);
  if (a.object == b.object)
    return mixed(static_cast<Bits>(instruction.op), {.bits = a.bits, .symbol = a.symbol, .taints = a.taints},
                 {.bits = b.bits, .symbol = b.symbol, .taints = b.taints}, {});
  const auto is_null = [](const Value& value) { return value.is_number() && value.bits == 0; };
  return is_equality && (is_null(a) || is_null(b)) ? decided(0, a, b) : Value::opaque();
}

/// What can be said where `number` is known and `unknown` is not.
std::optional<Value> with_number(const Instruction& instruction, const Value& unknown, const Value& number) {
  const Bits bits = wrapped(number.bits, instruction.bits, true);
  if (instruction.op == Op::multiply && unknown.object == 0) return scaled(instruction, unknown, number, bits);
  if (instruction.op == Op::bit_and && bits == 0) return number;
  if (instruction.op == Op::bit_or && instruction.bits == 1 && bits == 1) return number;
  return std::nullopt;
}

std::optional<Value> with_unknowns(const Instruction& instruction, const Value& a, const Value& b) {
  switch (instruction.op) {
    case Op::convert: {
      if (instruction.bits < 32) return std::nullopt;
      Value converted = a;
      // The low half of a generic address may well be the offset in its space.
      if (instruction.bits == 32 && a.has(kGeneric)) converted = Value::opaque(a.object);
      return converted;
    }
    case Op::add:
    case Op::subtract:
      return summed(instruction, a, b);
    case Op::equal:
    case Op::less:
      return compared(instruction, a, b);
    case Op::shift_left:
      if (!b.is_number() || a.object != 0 || b.bits < 0 || b.bits >= 32) return std::nullopt;
      return scaled(instruction, a, b, Bits{1} << b.bits);
    default:
      if (a.is_number()) return with_number(instruction, b, a);
      return b.is_number() ? with_number(instruction, a, b) : std::nullopt;
  }
}

}  // namespace

std::uint64_t hash_pair(std::uint64_t a, std::uint64_t b) {
  std::uint64_t hash = (a ^ (a >> 31)) * 0x9E3779B97F4A7C15 + b + 0x632BE59BD9B4E019;
  hash = (hash ^ (hash >> 29)) * 0xBF58476D1CE4E5B9;
  return hash ^ (hash >> 32);
}

Value Value::symbolic(std::uint64_t identity, Taints taints) {
  return {.symbol = static_cast<std::uint32_t>(hash_pair(identity, 0)) | 1U, .taints = taints};
}

std::uint64_t Value::identity() const {
  return ((Bits{symbol} << 16) | object) * 0xD6E8FEB86659FD93 + static_cast<Bits>(bits) * 0xA0761D6478BD642F;
}

bool are_same(const Value& a, const Value& b) {
  return a.bits == b.bits && a.symbol == b.symbol && a.object == b.object && !a.has(kOpaque) && !b.has(kOpaque);
}

bool can_differ(const Value& a, const Value& b) {
  if (a.has(kOpaque) || b.has(kOpaque) || are_same(a, b)) return false;
  if (a.symbol == b.symbol) return true;
  return !a.has(kBlurred) && !b.has(kBlurred) && (a.has(kFromInput) || b.has(kFromInput));
}

Value merge(const Value& condition, const Value& a, const Value& b) {
  if (are_same(a, b)) return derived(a, b, b);
  Value merged = mixed(0, condition, a, b);
  merged.taints |= kBlurred;
  if (a.object != b.object) merged.object = 0;
  return merged;
}

Value evaluate(const Instruction& instruction, const Value& a, const Value& b, const Value& c) {
  const Op op = instruction.op;
  if (op == Op::copy) return a;
  if (op == Op::mix) return mixed(instruction.immediate, a, b, c);
  if (op == Op::select) return a.is_number() ? derived(a.bits != 0 ? b : c, a, a) : merge(a, b, c);
  if (op == Op::to_float)
    return a.is_number() ? derived({.bits = a.bits, .symbol = Value::kFloat, .taints = kBlurred}, a, a)
                         : mixed(1, a, b, c);
  if (a.is_number() && b.is_number()) {
    const auto typed = [&](Bits number) { return wrapped(number, instruction.bits, instruction.is_signed); };
    const bool is_shift = op == Op::shift_left || op == Op::shift_right;
    const std::optional<Bits> number = compute(instruction, typed(a.bits), is_shift ? b.bits : typed(b.bits));
    return number ? derived({.bits = typed(*number)}, a, b) : Value::opaque();
  }
  if (const std::optional<Value> result = with_unknowns(instruction, a, b)) return *result;
  return mixed(hash_pair(static_cast<Bits>(op), instruction.bits * 2 + (instruction.is_signed ? 1 : 0)), a, b, c);
}

[[gnu::flatten]] void evaluate(const Instruction& instruction, const std::array<Row, 3>& operands, const Lanes& lanes,
                               std::vector<Value>& results) {
  const auto [a, b, c] = operands;
  const auto each_lane = [&](const Instruction known) {
    auto result = results.begin();
    for (const Lane lane : lanes) *result++ = evaluate(known, a[lane], b[lane], c[lane]);
  };
  // The commonest operations get loops of their own.
  if (instruction.op == Op::mix) {
    each_lane({.op = Op::mix, .immediate = instruction.immediate});
  } else if (instruction.op == Op::copy) {
    each_lane({.op = Op::copy});
  } else if (instruction.op == Op::add) {
    each_lane({.op = Op::add, .bits = instruction.bits, .is_signed = instruction.is_signed});
  } else {
    each_lane(instruction);
  }
}

}  // namespace clptx::lang::flow
