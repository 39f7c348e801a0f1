#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace clptx::numbers {

struct ScalarType {
  enum class Kind : std::uint8_t { signed_integer, unsigned_integer, floating };

  std::string_view name;
  Kind kind;
  int bits;
  /// Binary digits of magnitude: 24 for float, 31 for int.
  int precision;

  [[nodiscard]] constexpr bool is_floating() const { return kind == Kind::floating; }
  [[nodiscard]] constexpr bool is_signed() const { return kind != Kind::unsigned_integer; }
  /// For a floating type, the exponent of its largest value.
  [[nodiscard]] constexpr int max_exponent() const { return (1 << (bits - precision - 1)) - 1; }
  constexpr bool operator==(const ScalarType& other) const { return name == other.name; }
};

inline constexpr std::array<ScalarType, 11> kScalarTypes{{
    {"char", ScalarType::Kind::signed_integer, 8, 7},
    {"uchar", ScalarType::Kind::unsigned_integer, 8, 8},
    {"short", ScalarType::Kind::signed_integer, 16, 15},
    {"ushort", ScalarType::Kind::unsigned_integer, 16, 16},
    {"int", ScalarType::Kind::signed_integer, 32, 31},
    {"uint", ScalarType::Kind::unsigned_integer, 32, 32},
    {"long", ScalarType::Kind::signed_integer, 64, 63},
    {"ulong", ScalarType::Kind::unsigned_integer, 64, 64},
    {"half", ScalarType::Kind::floating, 16, 11},
    {"float", ScalarType::Kind::floating, 32, 24},
    {"double", ScalarType::Kind::floating, 64, 53},
}};

inline constexpr std::array kVectorWidths{2, 3, 4, 8, 16};

/// A scalar or a vector.
struct ValueType {
  ScalarType element;
  int width = 1;

  [[nodiscard]] std::string name() const;
  bool operator==(const ValueType&) const = default;
};

/// Reads "float" or "uchar16". Any other spelling gives nothing.
std::optional<ValueType> parse_value_type(std::string_view name);

/// Returns the word that a type is built on: "half" for "const __global half *".
std::string_view base_type(std::string_view type);

/// The integer type with the bits of `type`.
ScalarType integer_like(const ScalarType& type, ScalarType::Kind kind);

}  // namespace clptx::numbers
