// An overload of an OpenCL C builtin, as the verifier sees it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "device/run/semantics.h"
#include "device/verify/engine/contract.h"
#include "model/database/reference.h"

namespace clptx::verify {

using numbers::ValueType;

struct Call {
  enum class Shape : std::uint8_t {
    /// Each element of the result comes of the same element of each argument.
    elementwise,
    /// any and all. The operands are the elements' low bits, and a mask of their top bits.
    reduction,
    half_store,
    half_load,
    /// No kernel can write constant memory, so the operand is a place in a fixed table.
    constant_half_load,
    /// The result comes of all the elements: a geometric function or a dot product.
    whole_vector,
  };

  std::string name;
  run::Semantics semantics;
  Shape shape = Shape::elementwise;
  const numbers::Operation* operation = nullptr;
  /// What the operands of the check are in OpenCL C, and their parameters' names.
  std::vector<ValueType> operands;
  Strings operand_names;
  ValueType result;
  /// What an elementwise function stores through its last parameter.
  std::optional<ValueType> stored;
  /// Of the pointer parameter: "global", "local", "private", "constant", or empty for generic or none.
  std::string address_space;
  /// For half loads and stores, the halves from one offset to the next.
  int stride = 0;
  /// The user's code in place of the call, or empty. Its arguments are x, y, z and w.
  std::string expression;
  /// The device cannot compute in half, so the user's code is given floats, and its result is rounded to a half.
  bool widens_halves = false;

  /// The width of the widest vector.
  [[nodiscard]] int width() const;
  [[nodiscard]] bool uses(const Format& format) const;
  /// What the contract takes a value for. A selection moves bits, whatever they stand for.
  [[nodiscard]] Format format_of(const ValueType& type) const;
};

/// Returns nothing for an overload that has no reference.
std::optional<Call> describe_call(const db::Symbol& symbol, const db::Signature& signature);

/// The halves of Shape::constant_half_load.
inline constexpr unsigned kConstantHalves = 256;
constexpr Bits constant_half(Bits place) { return place * 0x0101; }

}  // namespace clptx::verify
