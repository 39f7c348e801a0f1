// Instructions to ask about, legal and not, for compare_with_ptxas().
#pragma once

#include <random>

#include "model/forms/match.h"
#include "support/text.h"

namespace clptx::lang::ptx {

/// Every type of the arithmetic, comparison and conversion instructions with every rounding and every set of .ftz,
/// .sat, .relu and .satfinite. It is made without the tables.
Strings rounding_matrix();

/// Makes random instructions from the form tables. Forms with more slots get more than `per_form`.
struct FormSampler {
  std::mt19937& random;
  int per_form = 1;
  /// Only the instructions that begin with one of these, if there are any.
  Strings families;
  /// Leaves out what some operands need a newer platform for: optional operands, and registers that hold textures.
  bool is_plain = false;

  struct Sample {
    std::string text;
    forms::Reading reading;
  };

  /// Instructions that are legal on some platform.
  [[nodiscard]] std::vector<Sample> samples() const;
  /// Their texts, and a read of each special register unless families are chosen.
  [[nodiscard]] Strings instructions() const;
  /// Each with one modifier added, dropped, replaced or moved. The operands are what the changed shape or type calls
  /// for.
  [[nodiscard]] Strings modifier_mutants() const;
  /// Each with one operand added, dropped or replaced.
  [[nodiscard]] Strings operand_mutants() const;
  /// Each with one scalar operand in braces.
  [[nodiscard]] Strings brace_mutants() const;
  /// Each with one register or constant added, dropped or replaced, which may be inside braces or brackets.
  [[nodiscard]] Strings element_mutants() const;
  /// Each with one address replaced by a narrow register, a constant or a variable.
  [[nodiscard]] Strings address_mutants() const;
};

/// Calls that pass each kind of value for each kind of parameter and result.
Strings call_matrix();

}  // namespace clptx::lang::ptx
