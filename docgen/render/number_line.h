#pragma once

#include "model/database/database.h"

namespace clptx::render {

/// An HTML figure with a number line for each rounding suffix, whose arrows show where a few values go. The line of
/// the mode `chosen`, if any, stands out.
std::string rounding_figure(const db::Database& database, std::string_view chosen);

}  // namespace clptx::render
