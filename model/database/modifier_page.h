// What the pages on modifiers and the form builder need to know of a modifier, apart from any one mnemonic.
#pragma once

#include "model/database/reference.h"

namespace clptx::db {

inline constexpr std::string_view kModifierPagePrefix = "ptx:modifier.";

/// The id of the page on a modifier or type, which is given without its dot. The prefix keeps it apart from an opcode
/// or directive of that name. A long series, as wgmma's shapes are, has one page.
std::string modifier_page_id(std::string_view word);

/// False if the selector names only other opcodes.
bool may_select(std::string_view selector, std::string_view opcode);

/// The glossary entries that may explain a modifier (".ftz") or an operand ("d") of an opcode, in the order of trying.
std::vector<const GlossaryEntry*> candidate_entries(const std::vector<GlossaryEntry>& own,
                                                    const std::vector<GlossaryEntry>& shared, std::string_view subject,
                                                    std::string_view opcode);

}  // namespace clptx::db
