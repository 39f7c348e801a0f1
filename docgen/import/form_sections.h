#pragma once

#include "model/database/reference.h"

namespace clptx::importer {

using db::GlossaryEntry;

/// Adds what the form tables and the glossary say about a page's names: the synopsis of its opcodes, their operands
/// and modifiers, and what its directives and special registers need. `shared` is the shared glossary.
void add_form_sections(db::Page& page, const std::vector<GlossaryEntry>& shared);

}  // namespace clptx::importer
