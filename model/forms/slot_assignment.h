// A form is a row of slots, each of which takes one modifier. This assigns a mnemonic's modifiers to those slots, which
// is the first step of matching a mnemonic, of explaining an illegal one, and of completing one.
#pragma once

#include <array>

#include "model/forms/match.h"

namespace clptx::forms {

/// No form has more slots, and no legal mnemonic more modifiers.
inline constexpr std::size_t kMostModifiers = 24;

/// "cvt.rzi.s32.f32" as its opcode and the words that follow it.
struct SplitMnemonic {
  std::string_view opcode;
  Words words;
  /// Bit i: word i names a type.
  std::uint32_t types = 0;

  SplitMnemonic() = default;
  /// Takes one word more than kMostModifiers at most.
  explicit SplitMnemonic(std::string_view mnemonic);

  void push(std::string_view word);
  void pop();
  [[nodiscard]] bool is_type(std::size_t index) const { return ((types >> index) & 1U) != 0; }
  /// Of word `index`'s dot.
  [[nodiscard]] std::uint32_t offset(std::size_t index) const;
  [[nodiscard]] std::string text() const;
  /// A fault on one word, or on the whole if there is no such word.
  [[nodiscard]] Fault fault(FaultKind kind, std::size_t index, std::string message) const;
};

struct SlotAssignment {
  static constexpr std::uint8_t kUnmatched = 0xFF;

  SlotAssignment(const Form& form, const SplitMnemonic& written);

  /// For each word, its slot or kUnmatched.
  std::array<std::uint8_t, kMostModifiers + 1> slots{};
  std::uint32_t filled = 0;
  /// The words without a slot.
  int unmatched = 0;
  /// A word that has a slot but stands out of order.
  std::optional<std::size_t> misplaced;
  /// The first slot that must be filled and is not.
  const Slot* missing = nullptr;

  [[nodiscard]] bool has(std::size_t slot) const { return ((filled >> slot) & 1U) != 0; }
};

bool applies(const Condition& condition, const Words& words);

/// The first condition that rules the words out, on the platform or anywhere. Null if none does.
const Condition* violated_condition(const Form& form, const Words& words, const Platform& platform = {});

/// What the form needs when it has these words, apart from conditions that hold on one target.
Requirement requirement_with(const Form& form, const Words& words);

bool is_withdrawn(const Form& form, const Platform& platform);

/// Whether the form itself exists on the platform, whatever its conditions ask.
bool is_available(const Form& form, const Platform& platform);

bool is_legal(const Form& form, const SplitMnemonic& written, const Platform& platform = {});

/// Each word must have a slot in the form.
Reading read_as(const Form& form, const SplitMnemonic& written);

/// Says what is wrong with a mnemonic that no form reads.
Fault explain(const SplitMnemonic& written);

}  // namespace clptx::forms
