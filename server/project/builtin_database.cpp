#include "server/project/builtin_database.h"

namespace clptx::project {

extern "C" const char clptx_database_begin[], clptx_database_end[];

db::Database builtin_database() { return db::Database::embedded({clptx_database_begin, clptx_database_end}); }

}  // namespace clptx::project
