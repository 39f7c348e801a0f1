// The site's form builder. builder.js knows no PTX: it walks decision diagrams that hold the answers of the matcher and
// of the glossary's selectors.
#pragma once

#include "docgen/render/html.h"
#include "model/database/database.h"

namespace clptx::render {

inline constexpr std::string_view kBuilderUrl = "ptx.builder.html";

/// Takes an opcode or a whole mnemonic.
std::string builder_url(std::string_view form);

/// What goes in the builder's page.
std::string builder_html();

/// A script with all that the builder knows of one opcode, and the name of its file. `shared` is the shared glossary.
std::string builder_script(const db::Database& database, std::string_view opcode,
                           const std::vector<db::GlossaryEntry>& shared, const HtmlWriter& writer);
std::string builder_script_name(std::string_view opcode);

}  // namespace clptx::render
