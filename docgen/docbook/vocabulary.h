// What each element of DocBook is to a page of prose.
#pragma once

#include "docgen/docbook/xml.h"

namespace clptx::docbook {

enum class ElementRole : std::uint8_t {
  unknown,
  /// It is no part of the prose, as an index term is not.
  omitted,
  /// Its text counts, with no style. So it is for an element that the reader of its parent gives a meaning to.
  plain,
  code,
  emphasis,
  /// It begins and ends a paragraph.
  division,
  heading,
  listing,
  list,
  table,
};

ElementRole role_of(const XmlNode& element);

/// For each id in a file, the markup that a cross-reference to it stands for.
using Labels = std::map<std::string, XmlNode>;
Labels labels_in(const XmlNode& file);

/// Readies a refentry for reading: takes out what is omitted, and gives each cross-reference its text. Returns a line
/// and a message for each thing that is not understood.
std::vector<std::pair<std::uint32_t, std::string>> resolve_markup(XmlNode& refentry, const Labels& labels);

}  // namespace clptx::docbook
