#pragma once

#include "model/database/database.h"

namespace clptx::render {

/// The scalar type that a builtin with a rounding suffix rounds to. For any other name, "int".
std::string_view destination_of(const db::Symbol& symbol);

/// A figure that shows where each rounding mode takes some values, on their way to the type `destination`. The mode
/// `chosen`, if any, is marked.
std::string rounding_figure(const db::Database& database, std::string_view destination, std::string_view chosen);

}  // namespace clptx::render
