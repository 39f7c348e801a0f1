// Which lane holds which element of a matrix, by specs/ptx/fragments.txt. A "fragment" is the registers that hold one
// lane's share. Its elements are numbered from the lowest bits of the first register. Any thread may call these.
#pragma once

#include "model/forms/form.h"

namespace clptx::forms {

/// stride * (index / divisor % modulus), where the index is the lane's or the element's number.
struct LayoutTerm {
  bool of_lane = false;
  int divisor = 1;
  /// 0 for none.
  int modulus = 0;
  int stride = 1;

  auto operator<=>(const LayoutTerm&) const = default;
};

/// A row or a column, as a sum.
struct Coordinate {
  std::vector<LayoutTerm> terms;
  int constant = 0;

  [[nodiscard]] int at(int lane, int element) const;
  /// As C would compute it: "2 * (lane % 4) + i % 2", with these names for the lane and the element.
  [[nodiscard]] std::string text(std::string_view lane = "lane", std::string_view element = "i") const;
  /// The same for `count` elements from `first`, which are then numbered from 0. They must make up one register.
  [[nodiscard]] Coordinate within(int first, int count) const;

  auto operator<=>(const Coordinate&) const = default;
};

struct Layout {
  int rows = 0;
  int columns = 0;
  /// 32, or 128 for a warpgroup.
  int lanes = 0;
  int registers = 0;
  int per_register = 0;
  /// The room that an element takes in its register.
  int bits = 0;
  Coordinate row;
  Coordinate column;

  /// In each lane.
  [[nodiscard]] int elements() const { return registers * per_register; }
  /// What the formulas call a lane.
  [[nodiscard]] std::string_view lane_name() const;

  auto operator<=>(const Layout&) const = default;
};

struct Fragment {
  /// As in the form tables.
  std::string_view operand;
  /// "A", "Shared memory"
  std::string_view title;
  /// "a", "b", "c" or "d" for a matrix that is computed with or moved; empty for metadata and scale factors.
  std::string_view key;
  Layout layout;
  /// Sentences. If several lanes have the same positions, the last one says how they differ.
  Words notes;
  /// A GPU has shown it to be right. Otherwise it comes from the manual.
  bool is_confirmed = false;
};

/// Those of all readings of the mnemonic, in the order A, B, C, D, others. Empty if it is not legal, and where the
/// layout is unspecified, as with wmma.
std::vector<Fragment> fragments_of(std::string_view mnemonic);

/// The mnemonics that show the typical layouts of an opcode. Empty if it has no layouts.
Words fragment_examples(std::string_view opcode);

/// The mnemonics of an opcode that have fragments, without the optional modifiers that no layout depends on.
Strings fragment_mnemonics(std::string_view opcode);

}  // namespace clptx::forms
