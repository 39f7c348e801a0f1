// Tables, paragraphs and code for outputs of fixed width.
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

/// Breaks a paragraph into lines of at most `width` characters, where it has spaces to break at.
Strings wrap(std::string_view text, std::size_t width);

/// The lines of a listing. In OpenCL C and CUDA, a long one is broken where that leaves its meaning as it is.
Strings listing_lines(const Block& code, std::size_t width);

}  // namespace clptx::render
