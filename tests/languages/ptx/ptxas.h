// Asks both ptxas and clptx about single instructions.
#pragma once

#include <string>
#include <string_view>

#include "support/text.h"

namespace clptx::lang::ptx {

/// The tests use the ptxas that CLPTX_PTXAS names, or else the one on the PATH. It must be of CUDA 13.0 to 13.2.
bool has_ptxas();

/// The last ISA version that it knows.
std::string ptxas_isa();

/// Each is an instruction, then the message of the side that rejects it.
struct Disagreements {
  Strings false_errors;
  Strings missed_errors;
  std::size_t accepted_by_both = 0;
};

/// The instructions may use the registers b32_0 to b32_127, and so on for each type that a register can have; the
/// variables `in_global`, `in_shared`, `in_const`, `a_texref` and `a_surfref`; and the label `top`.
Disagreements compare_with_ptxas(const Strings& instructions, std::string_view target, std::string_view version);

/// For each instruction, why ptxas's front end rejects it, or nothing.
Strings ptxas_verdicts(const Strings& instructions, std::string_view target, std::string_view version);

/// The same for clptx, counting warnings too.
Strings clptx_verdicts(const Strings& instructions, std::string_view target, std::string_view version);

/// Assembles a whole module for sm_90, leaving .extern names open.
bool ptxas_accepts(const std::string& module);

}  // namespace clptx::lang::ptx
