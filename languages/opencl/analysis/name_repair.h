// Works out what a name that looks like a builtin's variant was meant to be. Which widths and suffixes exist, how other
// vendors spell them and why a family lacks one all come from the database.
#pragma once

#include <optional>

#include "model/database/database.h"

namespace clptx::lang::opencl {

using db::NamePart, db::Symbol;

struct NameRepair {
  /// Why the name does not exist.
  Strings reasons;
  /// Names that do exist, the likeliest first. There may be none.
  Strings candidates;
  /// The first candidate is surely what was meant.
  bool is_certain = true;
};

/// `arguments` are the types that the name is called with, as far as they are known. Gives nothing for a name that is
/// of no builtin's family.
std::optional<NameRepair> repair_name(const db::Database& database, const std::string& name, const Strings& arguments);

/// For a builtin that exists, returns the one of another width that takes the first argument, if only such a one does.
std::optional<std::string> name_for_argument_width(const db::Database& database, const Symbol& symbol,
                                                   const Strings& arguments);

}  // namespace clptx::lang::opencl
