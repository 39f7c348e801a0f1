#pragma once

#include "docgen/render/site_map.h"

namespace clptx::render {

/// The index that search.js reads. It is a script, since a page that is opened as a file may fetch nothing.
std::string search_script(const db::Database& database, const SiteMap& map);

}  // namespace clptx::render
