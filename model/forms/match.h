// Says what a mnemonic such as "cvt.rzi.s32.f32" is, or what is wrong with it. Any thread may call these.
#pragma once

#include <optional>

#include "model/forms/form.h"

namespace clptx::forms {

struct Modifier {
  /// Without the dot.
  std::string word;
  std::string_view role;
  /// Of the dot, in the mnemonic.
  std::uint32_t offset = 0;
};

/// A mnemonic, read as one form.
struct Reading {
  const Form* form = nullptr;
  /// As written.
  std::vector<Modifier> modifiers;
  /// With their types and lanes filled in.
  std::vector<Parameter> parameters;
  /// On most targets. platform_fault() knows the exceptions.
  Requirement requirement;

  [[nodiscard]] bool has(std::string_view word) const;
  /// The words of a role, as written: the types of cvt.rzi.s32.f32 are s32 and f32.
  [[nodiscard]] Words words(std::string_view role) const;
};

enum class FaultKind : std::uint8_t { unknown_opcode, modifier, rounding, target, version };

struct Repair {
  /// The whole of a mnemonic that is legal.
  std::string mnemonic;
  /// It is the only thing that the author can have meant.
  bool safe = false;
};

struct Fault {
  FaultKind kind = FaultKind::modifier;
  /// The offending bytes of the mnemonic: a modifier with its dot, or the whole if one is missing.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// Says why, and what would do.
  std::string message;
  /// The likeliest first.
  std::vector<Repair> repairs;
  /// What the form needs, or the nearest one if there is none. Empty if the form was withdrawn.
  Requirement needed;
  /// No later version of PTX could make the mnemonic legal.
  bool is_slip = false;
};

struct Match {
  /// More than one if only the operands tell forms apart, as with min of two or three values. There are readings
  /// beside a fault of target or version, and beside no other.
  std::vector<Reading> readings;
  std::optional<Fault> fault;
};

Match match(std::string_view mnemonic, const Platform& platform = {});

/// Why a reading of the mnemonic cannot be used on the platform, if it cannot.
std::optional<Fault> platform_fault(std::string_view mnemonic, const Reading& reading, const Platform& platform);

/// "sm_80 or later, and PTX ISA 7.0", as a sentence.
std::string needs_text(const Requirement& requirement);
std::string needs_text(const Reading& reading);

/// The readings of match(), on any platform, without the work of explaining a fault.
std::vector<Reading> readings_of(std::string_view mnemonic);

}  // namespace clptx::forms
