#include "languages/ptx/checks/declaration_check.h"

#include <fmt/core.h>

#include "languages/ptx/checks/requirements.h"
#include "languages/ptx/syntax/rules.h"
#include "support/text.h"

namespace clptx::lang::ptx {
namespace {

constexpr std::uint64_t kMostVectorBytes = 16;

/// Before it, a file could do without the calling convention, and so keep .reg and .local outside functions.
constexpr forms::IsaVersion kFirstWithStackOnly{3, 0};

/// Both are empty if there is no fault.
std::string_view misplacement(const Module& module, const Symbol& symbol, Site site) {
  const std::string_view space = symbol.space;
  if (site == Site::kernel_parameter) return space == "param" ? "" : "a kernel's parameter must be in .param";
  if (site == Site::function_parameter)
    return space == "param" || space == "reg" ? "" : "a function's parameter must be in .param or .reg";
  if (symbol.type->kind == forms::TypeKind::opaque && (space != "global" || site == Site::body))
    return "a texture, sampler or surface must be in .global, outside any function";
  if (site != Site::file) return "";
  const bool needs_stack = (space == "reg" || space == "local") && module.platform.version >= kFirstWithStackOnly;
  return needs_stack || space == "param" ? "this state space exists only inside a function" : "";
}

std::string_view storage_fault(const Symbol& symbol) {
  if (symbol.is_register() && symbol.length) return "a register cannot be an array; NAME<4> declares NAME0 to NAME3";
  if (symbol.type->kind == forms::TypeKind::predicate && (!symbol.is_register() || symbol.lanes > 1))
    return "a predicate must be a scalar in .reg";
  if (symbol.space == "param" && !symbol.length && (symbol.lanes > 1 || symbol.type->name == "f16x2"))
    return "a vector or .f16x2 cannot be in .param; use bits of the same size";
  return "";
}

bool is_declared_alike(const Symbol& one, const Symbol& other) {
  return one.space == other.space && spelled_type(one) == spelled_type(other);
}

}  // namespace

std::string spelled_type(const Symbol& symbol) {
  std::string text;
  if (symbol.aligned_to() > symbol.element_bytes()) text += fmt::format(".align {} ", symbol.alignment);
  if (symbol.lanes > 1) text += fmt::format(".v{} ", symbol.lanes);
  text += fmt::format(".{}", symbol.type->name);
  if (symbol.length) text += symbol.length == 0 ? "[]" : fmt::format("[{}]", *symbol.length);
  return text;
}

Finding& report_declaration(Module& module, Range range, std::string message) {
  Finding finding = kPtxDeclaration.finding(range.span(), std::move(message));
  return module.findings.emplace_back(is_newer_than_tables(module) ? doubted(std::move(finding)) : std::move(finding));
}

void check_declaration(Module& module, const Symbol& symbol, Site site, bool takes_storage) {
  std::string_view fault = misplacement(module, symbol, site);
  if (fault.empty() && symbol.lanes > 1 && symbol.element_bytes() > kMostVectorBytes)
    fault = "a vector can have 128 bits at most";
  if (fault.empty() && takes_storage) fault = storage_fault(symbol);
  if (!fault.empty()) report_declaration(module, symbol.name_range, std::string(fault));
}

bool check_initialized(Module& module, const Symbol& symbol, bool external) {
  std::string what;
  if (symbol.space != "global" && symbol.space != "const") {
    what = fmt::format("in .{}", symbol.space);
  } else if (external) {
    what = "that is .extern";
  } else if (symbol.type->name.starts_with("f16")) {
    what = fmt::format("of type .{}", symbol.type->name);
  } else {
    return true;
  }
  report_declaration(module, symbol.name_range, fmt::format("a variable {} cannot have an initial value", what));
  return false;
}

bool check_initial_value(Module& module, const Symbol& symbol, Range range, std::span<const Term> terms) {
  for (const Term& term : terms) {
    const Symbol* const named = module.symbol_of(term);
    if (!named || (named->space != "shared" && named->space != "local")) continue;
    report_declaration(module, term.range, fmt::format("an address in .{} cannot be an initial value", named->space));
    return false;
  }
  const bool is_integer = std::ranges::count(terms, TermKind::integer, &Term::kind) == std::ssize(terms);
  const bool is_float =
      terms.size() == 1 && (terms[0].kind == TermKind::single_float || terms[0].kind == TermKind::double_float);
  const bool is_misfit =
      is_integer ? symbol.type->kind == forms::TypeKind::floating : is_float && symbol.type->is_integer();
  if (!is_misfit) return true;
  report_declaration(module, range,
                     fmt::format("'{}' is {}, but '{}' is .{}", module.text_of(range),
                                 is_integer ? "an integer" : "floating-point", symbol.name, symbol.type->name));
  return false;
}

void check_same_signature(Module& module, const Function& earlier, const Function& later, Range name) {
  const auto alike = [&](Slice one, Slice other) {
    return std::ranges::equal(module.symbols_in(one), module.symbols_in(other), is_declared_alike);
  };
  const bool same_results = alike(earlier.results, later.results);
  if (same_results && alike(earlier.parameters, later.parameters)) return;
  report_declaration(
      module, name,
      fmt::format("'{}' was declared with other {}", module.text_of(name), same_results ? "parameters" : "results"))
      .notes.push_back({.span = earlier.range.span(), .message = "declared here"});
}

}  // namespace clptx::lang::ptx
