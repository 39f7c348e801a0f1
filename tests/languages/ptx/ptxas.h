// Asks both ptxas and clptx about single instructions.
#pragma once

#include <string>
#include <string_view>

#include "support/text.h"

namespace clptx::lang::ptx {

bool has_ptxas();

/// Each is an instruction, then the message of the side that rejects it.
struct Disagreements {
  Strings false_errors;
  Strings missed_errors;
  std::size_t accepted_by_both = 0;
};

/// The instructions may use the registers b32_0 to b32_8, and so on for each type that a register can have; the
/// variables `in_global`, `in_shared` and `in_const`; and the label `top`.
Disagreements compare_with_ptxas(const Strings& instructions, std::string_view target, std::string_view version);

/// Assembles a whole module for sm_90, leaving .extern names open.
bool ptxas_accepts(const std::string& module);

}  // namespace clptx::lang::ptx
