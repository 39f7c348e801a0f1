// Says which lane holds which element of a matrix instruction's operands. Each function gives nothing for an
// instruction without fragments.
#pragma once

#include "model/forms/fragments.h"
#include "support/prose.h"

namespace clptx::article {

inline constexpr std::string_view kFragmentsSection = "fragments";

/// "16 × 16, in 4 registers of 2 elements"
std::string layout_summary(const forms::Layout& layout);

/// Whether a GPU has confirmed the layout, as a sentence.
std::string_view layout_evidence(const forms::Fragment& fragment);

/// The grids of A, B, C and D, for hover.
Blocks fragment_grids(std::string_view mnemonic);

/// Formulas, notes and a grid for every fragment of a mnemonic.
Section form_fragments(std::string_view mnemonic);

/// The same for the typical forms of an opcode.
Section opcode_fragments(std::string_view opcode);

/// Which elements one register of an operand holds, as formulas of the lane. `index` counts from 0.
Blocks register_elements(std::string_view mnemonic, std::string_view operand, int index);

}  // namespace clptx::article
