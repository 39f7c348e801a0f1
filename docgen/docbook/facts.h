#pragma once

#include "docgen/docbook/xml.h"

namespace clptx::docbook {

/// Reads one child of x:facts. Throws Error if it breaks the rules of docs/writing-pages.md.
db::Fact read_fact(const XmlNode& element);

/// Whether a pattern of Fact::functions, with either a '#' for any width or none or '*'s for any text, matches a name.
bool matches_function(std::string_view pattern, std::string_view name);

}  // namespace clptx::docbook
