// The pages on modifiers and types, which the build makes from the form tables and the glossaries.
#pragma once

#include "model/database/reference.h"

namespace clptx::importer {

/// Also adds an index of them to the shared glossary's page, and the instructions that take a mode to the page on
/// rounding. The library must have the opcodes' pages.
void add_modifier_pages(db::Library& library);

}  // namespace clptx::importer
