#pragma once

#include "model/database/database.h"

namespace clptx::project {

/// The database that is built from specs/ and Clang's header, and linked into the program.
db::Database builtin_database();

}  // namespace clptx::project
