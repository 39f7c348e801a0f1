// Reads specs/ptx and specs/cuda into the built-in database; docs/ptx-pages.md has their format.
#pragma once

#include "model/database/reference.h"
#include "support/files.h"

namespace clptx::importer {

/// Adds each page with the sections that the form tables give it, and a page for each modifier.
void add_ptx_pages(const fs::path& folder, db::Library& library, db::Problems& problems);

/// Comes after the other pages, to which it adds the way back from each equivalent.
void add_cuda_pages(const fs::path& folder, db::Library& library, db::Problems& problems);

/// Reports each link on a PTX or CUDA page that leads to no name or page.
void check_links(const db::Library& library, db::Problems& problems);

}  // namespace clptx::importer
