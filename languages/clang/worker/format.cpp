
#include <clang/Format/Format.h>

#include "languages/clang/worker/jobs.h"
#include "support/error.h"

namespace clptx::lang::compiler::worker {

std::vector<Edit> run_formatter(const FormatJob& job) {
  using Style = clang::format::FormatStyle;
  auto found = clang::format::getStyle("file", job.source.path, "none");
  if (!found) throw Error("cannot format: {}", llvm::toString(found.takeError()));
  Style style = std::move(*found);
  if (style == clang::format::getNoStyle()) {
    style = clang::format::getLLVMStyle();
    style.ColumnLimit = 120;
    style.IndentWidth = style.TabWidth = job.indent;
    style.UseTab = job.use_tabs ? Style::UT_ForIndentation : Style::UT_Never;
  }
  // libFormat takes OpenCL C for C++, where `private` would open a section of a class, so it sees a stand-in.
  const std::string code = replace_all(job.source.text, "private", "privat_");
  const clang::tooling::Range range(job.range.begin, job.range.end - job.range.begin);
  std::vector<Edit> edits;
  for (const auto& change : clang::format::reformat(style, code, {range}, job.source.path)) {
    const Span span{.file = 0, .begin = change.getOffset(), .end = change.getOffset() + change.getLength()};
    edits.push_back({.span = span, .text = replace_all(change.getReplacementText(), "privat_", "private")});
  }
  return edits;
}

}  // namespace clptx::lang::compiler::worker
