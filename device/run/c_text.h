#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/finding.h"
#include "support/sources.h"

namespace clptx::run {

/// Splits C text into its leading statements and its last expression, which loses any semicolon.
std::pair<std::string_view, std::string_view> split_last_statement(std::string_view text);

/// The text of `span` with those edits that lie within it. An edit that overlaps an earlier one is left out.
std::string edited_text(const Sources& sources, Span span, std::vector<Edit> edits);

}  // namespace clptx::run
