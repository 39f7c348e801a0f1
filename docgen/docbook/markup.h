#pragma once

#include "docgen/docbook/xml.h"

namespace clptx::docbook {

/// Converts the contents of a DocBook element that resolve_markup() has readied. An unknown element adds its text.
Blocks read_blocks(const XmlNode& element);

/// The same, on one line.
inline Text read_text(const XmlNode& element) { return flatten(read_blocks(element)); }

/// Removes the blank lines around a listing and the indentation that all its lines share.
std::string unindent(std::string_view listing);

}  // namespace clptx::docbook
