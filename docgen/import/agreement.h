// Pages have errors, so the compiler's header is the authority on signatures. This says where a page departs from it.
#pragma once

#include <functional>
#include <optional>

#include "docgen/docbook/refentry.h"

namespace clptx::importer {

/// The overloads of a name that a compiler has seen; none for an unknown name.
using KnownOverloads = std::function<const std::vector<db::Overload>&(const std::string& name)>;

/// Returns what is wrong with a prototype's types, if anything; unknown names are passed over. An exact prototype must
/// be right in every expansion. Khronos's are loose about `gentype`, so one of theirs is wrong only if none is right.
std::optional<std::string> find_disagreement(const docbook::PagePrototype& prototype, bool is_exact,
                                             const KnownOverloads& known);

}  // namespace clptx::importer
