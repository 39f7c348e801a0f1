#pragma once

#include <string>

#include "model/database/reference.h"

namespace clptx::db {

/// Returns the bytes of a database file. Equal libraries give equal bytes.
std::string encode_database(const Library& library);

}  // namespace clptx::db
