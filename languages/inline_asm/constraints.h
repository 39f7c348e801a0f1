// The constraint letters that nvcc or Clang take for PTX.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace clptx::lang::inline_asm {

struct ConstraintLetter {
  enum class Kind : std::uint8_t { reg, constant, text };

  char letter;
  Kind kind;
  /// The type with which the compiler declares the register.
  std::string_view type;
  std::string_view meaning;
};

inline constexpr std::array<ConstraintLetter, 10> kConstraintLetters{{
    {'h', ConstraintLetter::Kind::reg, "b16", "a 16-bit register, for a short or the bits of a half"},
    {'r', ConstraintLetter::Kind::reg, "b32", "a 32-bit register, for an int or a shared-memory address"},
    {'l', ConstraintLetter::Kind::reg, "b64", "a 64-bit register, for a 64-bit integer or a pointer"},
    {'q', ConstraintLetter::Kind::reg, "b128", "a 128-bit register, for an __int128"},
    {'f', ConstraintLetter::Kind::reg, "f32", "a 32-bit floating-point register, for a float"},
    {'d', ConstraintLetter::Kind::reg, "f64", "a 64-bit floating-point register, for a double"},
    {'c', ConstraintLetter::Kind::reg, "b16", "a 16-bit register that holds a char; nvcc rejects it"},
    {'n', ConstraintLetter::Kind::constant, "", "an integer constant, written into the instruction"},
    {'i', ConstraintLetter::Kind::constant, "", "a constant, written into the instruction; nvcc takes only \"n\""},
    {'C', ConstraintLetter::Kind::text, "", "a constant string, pasted into the template"},
}};

/// A constraint such as "=&r", taken apart.
struct Constraint {
  explicit Constraint(std::string_view text);

  /// "=": the register's value is not defined when the template starts.
  bool is_write_only = false;
  /// "+".
  bool is_read_write = false;
  /// "&".
  bool is_early_clobber = false;
  /// What follows those marks.
  std::string_view letters;
  /// Null unless `letters` is one of PTX's.
  const ConstraintLetter* letter = nullptr;
  /// For "0", the output whose register this input shares.
  std::optional<std::uint32_t> tied_to;

  /// It is written out, and is not for PTX.
  [[nodiscard]] bool is_foreign() const { return !letters.empty() && letter == nullptr && !tied_to; }
};

}  // namespace clptx::lang::inline_asm
