#pragma once

#include <map>
#include <optional>

#include "model/database/reference.h"

namespace clptx::db {

/// What each placeholder stands for. A value is a name part, of which only the text need be set.
using Placeholders = std::map<std::string, std::vector<NamePart>>;

/// Reads "add min -", where "-" is the empty value.
std::vector<NamePart> placeholder_values(std::string_view list);

/// Reads a C prototype whose types may be generic and whose name may hold placeholders in braces:
/// "void vstore{n}(gentypen data, size_t offset, space gentype *p)". Text that is no prototype gives nothing.
std::optional<Signature> parse_prototype(std::string_view text);

/// Spells a written type as the compiler does: "global unsigned int const*" is "const __global uint *".
std::string canonical_type(std::string_view type);

struct Expansion {
  Signature signature;
  std::vector<NamePart> parts;
};

/// Returns each concrete signature once. A word that is no placeholder stays as it is, and so do braces that hold
/// none. Throws Error if there are absurdly many.
std::vector<Expansion> expand_prototype(const Signature& prototype, const Placeholders& placeholders);

}  // namespace clptx::db
