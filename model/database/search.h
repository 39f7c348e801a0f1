#pragma once

#include "model/database/database.h"

namespace clptx::db {

/// The names of its own dialect that `name` may be a slip for, the likeliest first. Only the nearest ones are returned.
Strings near_names(const Database& database, std::string_view name);

/// The PTX, CUDA and LLVM names in a fact.
Strings foreign_names(const Fact& fact);

/// All that a search looks through on a page, in lower case.
std::string searchable_text(const Page& page);

struct SearchHit {
  /// A name or a page id.
  std::string name;
  std::string summary;
};

/// Finds the names and pages that mention every word, the best first. A family counts once.
std::vector<SearchHit> search(const Database& database, const Strings& words);

}  // namespace clptx::db
