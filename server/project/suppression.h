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

/// Writes the comments that silence findings in an analysis's main file. The analysis must outlive it.
class SuppressionWriter {
 public:
  explicit SuppressionWriter(const lang::Analysis& analysis, std::string_view line_comment = "//")
      : analysis_(analysis), line_comment_(line_comment) {}

  /// A failed analysis and an unused suppression have none.
  std::optional<Edit> edit_for(const Finding& finding);

 private:
  const lang::Analysis& analysis_;
  std::string_view line_comment_;
  /// These are read for the first edit.
  std::optional<std::vector<Span>> comments_;
  std::string_view line_ending_;
};

}  // namespace clptx::project
