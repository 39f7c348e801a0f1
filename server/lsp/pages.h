// The reference inside the editor.
#pragma once

#include "model/database/database.h"
#include "support/json.h"

namespace clptx::lsp {

/// The result of the command `clptx.page`. Throws Error for an unknown name.
Json page_result(const db::Database& database, const std::string& name);

/// The address of a rule's page: in the installed site, or else a Markdown file that this writes among clptx's state.
/// Empty if there is neither.
std::string rule_page_uri(const std::string& rule);

}  // namespace clptx::lsp
