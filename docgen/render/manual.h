#pragma once

#include "model/database/database.h"

namespace clptx::render {

struct GeneratedFile {
  /// Relative to the output folder.
  fs::path path;
  std::string text;
};

/// A man page for each family, topic and name, below man3/. A function's page shows that function's own signatures.
std::vector<GeneratedFile> man_pages(const db::Database& database);

}  // namespace clptx::render
