// Comments that silence findings, the same in OpenCL C, CUDA and PTX:
//
//     clptx-ignore(rule, rule) any reason      the comment's own line
//     clptx-ignore-next-line(rule)             the next line that holds more than comments
//     clptx-ignore-file(rule)                  the whole file
//
// Without the parentheses, a comment silences every rule. A finding is on the line where it begins.
#pragma once

#include <optional>
#include <string_view>

#include "languages/analysis.h"

namespace clptx::project {

/// Drops the findings that comments silence, and adds one for each comment of the main file that silences nothing.
void apply_suppressions(lang::Analysis& analysis);

/// The insertion that silences a finding. `text` is the text of the finding's file. A failed analysis and an unused
/// suppression have none.
std::optional<Edit> suppression_edit(const Finding& finding, const lang::Analysis& analysis,
                                     std::string_view line_comment = "//");

}  // namespace clptx::project
