// Lays out tables for outputs of fixed width: the terminal and man pages.
#pragma once

#include <functional>
#include <optional>

#include "support/prose.h"
#include "support/text.h"

namespace clptx::render {

/// Writes a cell on one line. It may add the escape sequences that set a terminal's style, within each word.
using CellPainter = std::function<std::string(const Text&)>;

/// Sets a table in aligned columns, wrapping the widest ones or setting the last below each row. Gives nothing if
/// neither reads well in `width`.
std::optional<Strings> align_table(const Block& table, std::size_t width, const CellPainter& paint);

/// Turns a table into a list of terms, one for each row, for when it is too wide.
Block table_as_terms(const Block& table);

}  // namespace clptx::render
