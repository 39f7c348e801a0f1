// Puts pieces of the form tables into words, for the sections that the build adds to the PTX pages.
#pragma once

#include "model/database/reference.h"
#include "model/forms/form.h"

namespace clptx::importer {

std::string capitalised(std::string_view text);

/// The words with their dots, each linked to its page.
Text word_links(const forms::Words& words, std::string_view separator = " ");

/// "sm_80, ISA 7.0", or "any target" if every platform of note will do.
std::string brief_needs(const forms::Requirement& requirement);

/// Puts a section before the example and the references that end a page.
void add_before_back_matter(db::Page& page, Section section);

}  // namespace clptx::importer
