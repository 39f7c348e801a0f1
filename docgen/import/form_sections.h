#pragma once

#include "docgen/docbook/xml.h"
#include "model/database/reference.h"

namespace clptx::importer {

using db::GlossaryEntry;

/// Adds what the form tables and the glossary say about a page's names: the typical forms of its opcodes and then all,
/// their operands and modifiers, and what its directives and special registers need. `root` is the page's XML, and
/// `shared` the shared glossary. Throws Error if its `x:forms` do not fit the tables.
void add_form_sections(db::Page& page, const docbook::XmlNode& root, const std::vector<GlossaryEntry>& shared);

}  // namespace clptx::importer
