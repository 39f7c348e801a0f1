// The reader of DocBook refentries, ours and Khronos's alike.
#pragma once

#include "model/database/prototype.h"
#include "support/files.h"

namespace clptx::docbook {

struct PagePrototype {
  /// As the page writes it.
  std::string written;
  std::uint32_t line = 0;
  std::vector<db::Expansion> expansions;
  db::Provenance provenance = db::Provenance::page;
  db::Availability availability;
  std::vector<db::AbsentPart> absences;
};

/// What one page says, before it is compared with the compiler's header.
struct Refentry {
  /// Its names are not filled in yet.
  db::Page page;
  std::vector<PagePrototype> prototypes;
  /// From x:entry.
  std::vector<db::Symbol> entries;
  /// Words of its refname, and beginnings of names such as "convert_", that may name what it documents.
  Strings mentioned_names;
  Strings name_prefixes;
  /// It uses clptx's elements, so its prototypes are meant exactly.
  bool is_exact = false;
};

/// Whether a name is one of the host API's, such as clFinish.
bool is_host_function(std::string_view name);

/// Reads a page, or every page below a folder. A bad file adds a problem and stops nothing; a fragment that pages
/// include is no page. Throws Error if there is no such path.
std::vector<Refentry> read_refentries(const fs::path& path, db::Problems& problems);

}  // namespace clptx::docbook
