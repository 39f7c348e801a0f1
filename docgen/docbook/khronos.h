// Our pages define placeholders such as `gentype` in x:where elements. Khronos's define them in prose or not at all, so
// these functions infer them, and repair the irregular prototypes on those pages.
#pragma once

#include "docgen/docbook/xml.h"
#include "model/database/prototype.h"

namespace clptx::docbook {

/// Reads what a page says that `gentype` and `n` stand for, and adds the placeholders that no page defines.
db::Placeholders infer_placeholders(const XmlNode& refentry);

/// Writes a prototype for parse_prototype, from a funcprototype, a table's entry or a synopsis.
std::string prototype_text(const XmlNode& element);

/// Joins a width to its type, and puts the braces of a name where expand_prototype expects them.
db::Signature normalise_prototype(db::Signature prototype, const db::Placeholders& placeholders);

/// Returns the prototypes that a remark such as "you may use doublen instead of floatn" adds.
std::vector<db::Signature> substitutes(const db::Signature& prototype, const Strings& remarks);

}  // namespace clptx::docbook
