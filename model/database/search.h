#pragma once

#include "model/database/database.h"

namespace clptx::db {

/// The names of its own dialect that `name` may be a slip for, the likeliest first. Only the nearest ones are returned.
Strings near_names(const Database& database, std::string_view name);

}  // namespace clptx::db
