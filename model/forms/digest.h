// Recasts forms for a reader. The tables say what is legal with exceptions; a digest settles as many of them as it can
// by cutting forms into rows, and leaves the rest as caveats.
#pragma once

#include "model/forms/form.h"

namespace clptx::forms {

/// A digest does not tell apart the platforms before this one.
inline constexpr Target kOldestTargetOfNote{.number = 50};
inline constexpr IsaVersion kOldestVersionOfNote{.major = 4};

/// What remains of a requirement on platforms of note.
Requirement of_note(Requirement requirement);

struct Caveat {
  /// Without the words that the row lacks, and the groups that it always has.
  Condition condition;
  /// As the tables have it.
  const Condition* source = nullptr;
};

/// Some of a form's mnemonics: each way to fill the slots is legal, and needs `requirement`, unless a caveat applies.
struct DigestRow {
  const Form* form = nullptr;
  /// One for each of the form's. An optional one may have no words left.
  std::vector<Slot> slots;
  Requirement requirement;
  std::vector<Caveat> caveats;
};

/// A form that stands alone is cut less readily, since it needs no table otherwise.
std::vector<DigestRow> digest(const std::vector<const Form*>& forms);

/// What is left of a condition in a row. Nothing if it cannot apply there.
std::optional<Condition> within(const Condition& condition, const std::vector<Slot>& slots);

/// Says which slots of different forms are the same choice. Each option, such as .ftz, is a choice of its own.
struct SlotKey {
  /// Empty for a part of the instruction's name.
  std::string_view role;
  /// Among the slots of that role.
  int position = 0;
  auto operator<=>(const SlotKey&) const = default;
};

/// The position of an option is always 0.
std::vector<SlotKey> slot_keys(const std::vector<Slot>& slots);

}  // namespace clptx::forms
