// A database file is a 16-byte header and a FlatBuffer (library.fbs). The header is the magic "clptxdb\n", then the
// format version and the CRC-32 of the rest, each as 32 little-endian bits.
#pragma once

#include "model/database/reference.h"

namespace clptx::db {

inline constexpr std::uint32_t kDatabaseFormat = 1;
inline constexpr std::size_t kDatabaseHeaderBytes = 16;

/// Returns the bytes of a database file. Equal libraries give equal bytes.
std::string encode_database(const Library& library);

std::string add_database_header(std::string_view body);

/// Throws Error, naming `path`, unless `file` is a whole database in a format that this release reads.
void check_database(std::string_view file, const std::string& path);

}  // namespace clptx::db
