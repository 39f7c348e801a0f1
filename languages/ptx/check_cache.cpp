#include "languages/ptx/check_cache.h"

#include "languages/ptx/lowering/faults.h"
#include "support/text_change.h"

namespace clptx::lang::ptx {
namespace {

/// These two directives reach beyond a body. The parser takes them there, where ptxas does not.
bool sets_platform(const Module& module, const Function& function) {
  const auto body = std::span(module.statements).subspan(function.statements.first, function.statements.count);
  return std::ranges::any_of(body, [&](const Statement& statement) {
    return statement.kind == StatementKind::directive && statement.range.end > statement.range.begin &&
           (has_text(module.text_of(statement.range), ".target") ||
            has_text(module.text_of(statement.range), ".version"));
  });
}

}  // namespace

std::optional<Module> CheckCache::read_around_edit(std::string_view text) {
  const TextChange change(text_, text);
  const auto carried = [&](Range range) {
    const Span span = change.carry(range.span());
    return Range{span.begin, span.end};
  };
  const auto edited = std::ranges::find_if(bodies_, [&](const KnownBody& body) {
    return body.range.begin < change.begin && change.old_end < body.range.end;
  });
  if (edited == bodies_.end()) return std::nullopt;
  edited->is_clean = false;
  edited->may_call =
      has_text(text.substr(edited->range.begin, carried(edited->range).end - edited->range.begin), "call");
  // The flow analysis starts from kernels, and what it finds may lie in any function that they call.
  const bool needs_callers =
      std::ranges::any_of(bodies_, [](const KnownBody& body) { return !body.is_kernel && !body.is_clean; });
  const auto is_needed_caller = [&](const KnownBody& body) {
    return body.is_kernel && body.may_call && (needs_callers || !body.is_clean);
  };
  const bool needs_callees = std::ranges::any_of(bodies_, is_needed_caller);
  std::vector<Range> skipped_bodies;
  for (const KnownBody& body : bodies_) {
    if (body.is_clean && !(body.is_kernel ? is_needed_caller(body) : needs_callees))
      skipped_bodies.push_back(carried(body.range));
  }
  Module module = checked(parse_module(text, skipped_bodies));
  const auto now = std::ranges::find(module.functions, carried(edited->range).span(),
                                     [](const Function& function) { return function.body.span(); });
  if (now == module.functions.end() || !now->is_closed || sets_platform(module, *now)) return std::nullopt;
  reused_ = skipped_bodies.size();
  return module;
}

void CheckCache::remember(const Module& module) {
  text_ = module.text;
  bodies_.clear();
  if (!module.is_read_whole) return;
  for (const Function& function : module.functions) {
    if (function.body.end == 0) continue;
    if (!function.is_closed || sets_platform(module, function)) {
      bodies_.clear();
      return;
    }
    const auto next = std::ranges::lower_bound(module.findings, function.body.begin, {},
                                               [](const Finding& finding) { return finding.span.begin; });
    bodies_.push_back({.range = function.body,
                       .is_clean = next == module.findings.end() || next->span.begin >= function.body.end,
                       .is_kernel = module.symbols[function.symbol].kind == SymbolKind::kernel,
                       .may_call = has_text(module.text_of(function.body), "call")});
  }
}

std::vector<Finding> CheckCache::update(std::string_view text) {
  reused_ = 0;
  std::optional<Module> module = read_around_edit(text);
  if (!module) module = read_module(text);
  check_flow(*module);
  remember(*module);
  return std::move(module->findings);
}

}  // namespace clptx::lang::ptx
