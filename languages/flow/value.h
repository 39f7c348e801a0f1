// What one work-item knows of a value: a number, an address, or an unknown with an identity.
#pragma once

#include "languages/flow/graph.h"

namespace clptx::lang::flow {

/// Bits that say what a value depends on.
using Taints = std::uint8_t;

inline constexpr Taints kFromId = 1;
/// It rests on a size of the launch, or on an argument, that was only assumed.
inline constexpr Taints kFromSize = 2;
inline constexpr Taints kFromArgument = 4;
/// It depends on data that the host chooses.
inline constexpr Taints kFromInput = 8;
/// Two such unknowns may always be equal, although their identities differ.
inline constexpr Taints kBlurred = 16;
/// It has no identity, so no finding may depend on it.
inline constexpr Taints kOpaque = 32;
/// For an address, that it is surely generic, or surely an offset in its own space.
inline constexpr Taints kGeneric = 64;
inline constexpr Taints kInSpace = 128;

inline constexpr Taints kAssumed = kFromSize | kFromArgument;
inline constexpr Taints kDependences = kFromId | kAssumed | kFromInput | kBlurred | kOpaque;

/// The sum of the address of `object`, the unknown that `symbol` stands for, and `bits`. Symbols are hashes that add
/// and scale as their unknowns do, so two values with the same three parts are equal whatever the unknowns are.
struct Value {
  /// Symbols with a meaning of their own. For `kUnfinished`, `bits` is the batch that will produce the value.
  static constexpr std::uint32_t kFloat = 0x9E3779B1, kUnset = 0x85EBCA6B, kUnfinished = 0xC2B2AE35;

  std::int64_t bits = 0;
  std::uint32_t symbol = 0;
  std::uint16_t object = 0;
  Taints taints = 0;
  /// The depth of the outermost call that had a part in it.
  std::uint8_t depth = 0xFF;

  static Value opaque(std::uint16_t object = 0) { return {.symbol = 1, .object = object, .taints = kOpaque}; }
  static Value symbolic(std::uint64_t identity, Taints taints);

  [[nodiscard]] bool has(Taints any) const { return (taints & any) != 0; }
  [[nodiscard]] bool is_number() const { return symbol == 0 && object == 0 && !has(kOpaque); }
  [[nodiscard]] bool is_special(std::uint32_t special) const { return symbol == special && has(kOpaque); }
  [[nodiscard]] std::uint64_t identity() const;
};

std::uint64_t hash_pair(std::uint64_t a, std::uint64_t b);

/// Whether they are equal in every run.
bool are_same(const Value& a, const Value& b);

/// Whether one can stand for the other, which all opaque values can.
inline bool is_identical(const Value& a, const Value& b) {
  return a.bits == b.bits && a.symbol == b.symbol && a.object == b.object && a.taints == b.taints;
}

/// Whether they differ in this run, or the host can make them differ.
bool can_differ(const Value& a, const Value& b);

/// The result of an instruction from `copy` to `mix`.
Value evaluate(const Instruction& instruction, const Value& a, const Value& b, const Value& c);

/// The number of a work-item in its group.
using Lane = std::uint16_t;
/// In ascending order.
using Lanes = std::vector<Lane>;

/// One operand for each lane, or with no stride the same for all.
struct Row {
  const Value* first = nullptr;
  std::size_t stride = 0;

  const Value& operator[](Lane lane) const { return first[lane * stride]; }
};

/// The same for several work-items, which is where a trial spends most of its time.
void evaluate(const Instruction& instruction, const std::array<Row, 3>& operands, const Lanes& lanes,
              std::vector<Value>& results);

/// `condition ? a : b`, for a condition that is not known.
Value merge(const Value& condition, const Value& a, const Value& b);

}  // namespace clptx::lang::flow
