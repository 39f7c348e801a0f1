#pragma once

#include "model/database/reference.h"

namespace clptx::importer {

/// Makes a page from a function's comment. It understands Doxygen's common commands, and code in backticks.
db::Page page_from_comment(const std::string& name, std::string_view comment);

/// Returns the comment at the top of a source if it is a copyright or licence notice.
std::string licence_notice(std::string_view source);

}  // namespace clptx::importer
