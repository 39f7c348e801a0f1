
#include "languages/inline_asm/host_checks.h"
#include "languages/inline_asm/rules.h"
#include "languages/opencl/analysis/assumptions.h"
#include "languages/opencl/document.h"
#include "languages/opencl/kernel_parts.h"
#include "languages/opencl/rules/rule.h"
#include "languages/regions.h"

namespace clptx::lang::opencl {
namespace {

/// Clang reports nothing after a missing header, and the rules would judge code whose types and macros are unknown.
void stop_at(const Diagnostic& missing, const Unit& unit, Workspace* workspace, Analysis& analysis) {
  analysis.missing_include_at = missing.span;
  analysis.missing_includes.push_back(missing.subject);
  std::erase_if(analysis.findings, [&](const Finding& finding) {
    return std::ranges::count(unit.diagnostics, finding.span, &Diagnostic::span) == 0;
  });
  const auto finding = std::ranges::find(analysis.findings, missing.span, &Finding::span);
  if (finding == analysis.findings.end() || workspace == nullptr) return;
  if (const auto folder =
          workspace->cache<ProjectIndex>().folder_holding(missing.subject, analysis.files[missing.span.file].path))
    finding->notes.push_back({.span = missing.span, .message = fmt::format("-I{} would find it", folder->string())});
}

/// Clang reports a wrong operand number too, on the whole string.
void drop_repeated_errors(const Unit& unit, const std::vector<Finding>& in_asm, std::vector<Finding>& findings) {
  for (const Diagnostic& error : unit.diagnostics) {
    const auto is_same = [&](const Finding& own) {
      return own.rule == inline_asm::kAsmOperandNumber.name && error.span.covers(own.span);
    };
    if (error.kind != Diagnostic::Kind::asm_operand_number || std::ranges::none_of(in_asm, is_same)) continue;
    std::erase_if(findings,
                  [&](const Finding& one) { return one.span == error.span && one.rule == kCompileError.info.name; });
  }
}

}  // namespace

Analysis check(const Document& document, ParseRequest request, ParseCache* cache) {
  Program alone = parse_alone(request, cache);
  if (auto part = may_need_includer(alone) ? check_as_part(request) : std::nullopt) return std::move(*part);
  Program program = parse_in_includer(std::move(alone), request, cache);
  const Unit& unit = program.unit;
  std::vector<Note> unchecked;
  std::vector<Finding> findings = run_rules(program, request.configuration, request.options.workspace.get(), unchecked);
  Analysis analysis{.files = unit.files,
                    .sources = program.sources,
                    .findings = std::move(findings),
                    .has_compile_errors = unit.count_errors() > 0,
                    .unchecked = std::move(unchecked)};
  std::vector<Finding> in_asm = check_regions(document, analysis, request.configuration, request.options);
  drop_repeated_errors(unit, in_asm, analysis.findings);
  append(analysis.findings, std::move(in_asm));
  inline_asm::check_opencl_expansions(request.configuration.flags.arguments(program.version), request.configuration,
                                      request.options, analysis);
  if (const Diagnostic* missing = missing_include(unit))
    stop_at(*missing, unit, request.options.workspace.get(), analysis);
  if (analysis.has_compile_errors && std::ranges::count(program.assumptions, kAmdCppOption, &Assumption::name) > 0) {
    std::erase_if(analysis.findings, [](const Finding& finding) { return finding.rule != kAssumedName.info.name; });
    analysis.unchecked.push_back({{.file = 0}, "it is in AMD's dialect of C++, which Clang cannot compile"});
  }
  for (const Assumption& assumption : program.assumptions) {
    analysis.assumptions.push_back(explain_assumption(assumption, program));
    if (assumption.role == compiler::UnknownName::Role::header) analysis.missing_includes.push_back(assumption.name);
  }
  std::erase_if(analysis.findings, [&](const Finding& finding) { return unit.files[finding.span.file].is_context; });
  analysis.details = std::move(program);
  return analysis;
}

}  // namespace clptx::lang::opencl
