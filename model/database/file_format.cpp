#include "model/database/file_format.h"

#include <zlib.h>

#include "library_generated.h"
#include "support/error.h"

namespace clptx::db {
namespace {

constexpr std::string_view kMagic = "clptxdb\n";
constexpr std::size_t kFormatAt = 8;
constexpr std::size_t kChecksumAt = 12;

const std::uint8_t* bytes_of(std::string_view text) { return reinterpret_cast<const std::uint8_t*>(text.data()); }

std::uint32_t checksum(std::string_view body) { return crc32_z(0, bytes_of(body), body.size()); }

}  // namespace

std::string add_database_header(std::string_view body) {
  std::string file(kMagic);
  file.resize(kDatabaseHeaderBytes);
  flatbuffers::WriteScalar(&file[kFormatAt], kDatabaseFormat);
  flatbuffers::WriteScalar(&file[kChecksumAt], checksum(body));
  return file.append(body);
}

void check_database(std::string_view file, const std::string& path) {
  if (!file.starts_with(kMagic)) throw Error("{} is not a clptx database; make one with 'clptx import'", path);
  if (file.size() <= kDatabaseHeaderBytes) throw Error("the database {} is damaged: it is cut short", path);
  if (const auto format = flatbuffers::ReadScalar<std::uint32_t>(&file[kFormatAt]); format != kDatabaseFormat) {
    throw Error("the database {} has format version {}, and this clptx reads version {}; use a newer clptx", path,
                format, kDatabaseFormat);
  }
  const std::string_view body = file.substr(kDatabaseHeaderBytes);
  if (flatbuffers::ReadScalar<std::uint32_t>(&file[kChecksumAt]) != checksum(body)) {
    throw Error("the database {} is damaged: its checksum does not match; import it again", path);
  }
  constexpr flatbuffers::uoffset_t kMaxDepth = 1024;
  constexpr flatbuffers::uoffset_t kMaxTables = 50'000'000;
  flatbuffers::Verifier verifier(bytes_of(body), body.size(), kMaxDepth, kMaxTables);
  if (!stored::VerifyLibraryBuffer(verifier)) throw Error("the database {} is damaged: its contents are invalid", path);
}

}  // namespace clptx::db
