#pragma once

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {

/// Reports a diagnostic with Clang's own notes and fix.
inline Finding& report_diagnostic(RuleContext& context, const Diagnostic& diagnostic, std::string message) {
  Finding& finding = context.explain(diagnostic, std::move(message));
  append(finding.notes, diagnostic.notes);
  const auto is_here = [&](const Edit& edit) { return edit.span.file == finding.span.file; };
  if (diagnostic.fix.empty() || !std::ranges::all_of(diagnostic.fix, is_here)) return finding;

  const Edit& first = diagnostic.fix.front();
  const std::string_view old = context.program().sources.text(first.span);
  std::string title = "Apply Clang's suggestion";
  if (diagnostic.fix.size() == 1 && first.text.empty()) title = fmt::format("Remove '{}'", trim(old));
  if (diagnostic.fix.size() == 1 && !first.text.empty())
    title = fmt::format("{} '{}'", old.empty() ? "Insert" : "Change to", trim(first.text));
  finding.fixes.push_back({.title = title, .safe = false, .edits = diagnostic.fix});
  return finding;
}

}  // namespace clptx::lang::opencl
