// Instructions to ask about, legal and not, for compare_with_ptxas().
#pragma once

#include <random>

#include "support/text.h"

namespace clptx::lang::ptx {

/// Every type of the arithmetic, comparison and conversion instructions with every rounding and every set of .ftz,
/// .sat, .relu and .satfinite. It is made without the tables.
Strings rounding_matrix();

/// Up to `per_form` random instructions of each form that the tables model in full, and a read of each
/// special register.
Strings table_instructions(std::mt19937& random, int per_form);

/// The same, each with one modifier added, dropped, replaced or moved.
Strings modifier_mutants(std::mt19937& random, int per_form);

/// The same, each with one operand added, dropped or replaced.
Strings operand_mutants(std::mt19937& random, int per_form);

/// The same, each with one address replaced by a narrow register, a constant or a variable.
Strings address_mutants(std::mt19937& random, int per_form);

/// Calls that pass each kind of value for each kind of parameter and result.
Strings call_matrix();

}  // namespace clptx::lang::ptx
