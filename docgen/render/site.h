#pragma once

#include "docgen/render/manual.h"

namespace clptx::render {

/// A site that needs no server: index.html, an index of each category, PAGE-ID.html for each page, and a page for each
/// variant of a name. The same database always gives the same bytes.
std::vector<GeneratedFile> html_site(const db::Database& database);

}  // namespace clptx::render
