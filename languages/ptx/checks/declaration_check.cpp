
#include <fmt/core.h>
#include <bit>

#include "languages/ptx/checks/passes.h"
#include "languages/ptx/syntax/tunings.h"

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

/// Only a hint in a module that is newer than the form tables.
Finding& report_declaration(Module& module, Range range, std::string message) {
  Finding finding = kPtxDeclaration.finding(range.span(), std::move(message));
  return module.findings.emplace_back(module.is_newer_than_tables() ? doubted(std::move(finding)) : std::move(finding));
}

/// The parameters of a function without a body take no storage, so fewer rules hold for them.
void check_declaration(Module& module, const Symbol& symbol, Site site, bool takes_storage) {
  std::string_view fault = misplacement(module, symbol, site);
  if (fault.empty() && symbol.lanes > 1 && symbol.element_bytes() > kMostVectorBytes)
    fault = "a vector can have 128 bits at most";
  if (fault.empty() && takes_storage) fault = storage_fault(symbol);
  if (!fault.empty()) report_declaration(module, symbol.name_range, std::string(fault));
}

/// Returns false if the variable cannot have an initial value.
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

/// One element, made of these terms. Returns false if it does not fit.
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

/// Moves `next` past one initializer. Only the first misfit is reported, since a table may have thousands like it.
bool check_initializer(Module& module, const Declaration& declaration, std::size_t depth, std::uint32_t& next) {
  const Symbol& symbol = declaration.symbol;
  const Initializer& written = module.initializers[next++];
  const auto misfit = [&](std::string_view what) {
    report_declaration(module, written.first_token, fmt::format("here '{}' takes {}", symbol.name, what));
    return false;
  };
  const bool is_list = depth < declaration.dimensions.size();
  if (is_list != written.is_list) return misfit(is_list ? "values in braces" : "one value without braces");
  for (std::uint32_t i = 0; i < written.elements; ++i) {
    if (!check_initializer(module, declaration, depth + 1, next)) return false;
  }
  if (written.range.end == 0) return false;
  if (!is_list)
    return check_initial_value(module, symbol, written.range,
                               std::span(module.terms).subspan(written.terms.first, written.terms.count));
  const std::uint64_t size = declaration.dimensions[depth];
  const bool is_vector = symbol.lanes > 1 && depth + 1 == declaration.dimensions.size();
  return size == 0 || (is_vector ? written.elements == size : written.elements <= size) ||
         misfit(fmt::format("{}, not {}", counted(size, "value"), written.elements));
}

void check_variable(Module& module, const Declaration& declaration) {
  const Symbol& symbol = declaration.symbol;
  check_declaration(module, symbol, declaration.site, true);
  if (!declaration.is_external && !declaration.has_initializer && symbol.length == 0)
    report_declaration(module, symbol.name_range,
                       "only an array that is .extern or has an initial value can be without a size");
  if (std::uint32_t next = declaration.initializer;
      next != kNone && check_initialized(module, symbol, declaration.is_external))
    check_initializer(module, declaration, 0, next);
}

/// `words` are the directives of one declaration.
void check_qualifiers(Module& module, std::span<const Directive> words) {
  using Role = Directive::Role;
  const Directive& first = words.front();
  if (first.role == Role::linkage && first.site == Site::body &&
      std::ranges::count(words, Role::qualifier, &Directive::role) > 0)
    report_declaration(module, first.range,
                       fmt::format("a variable can be {} only outside a function", module.text_of(first.range)));
  if (const auto late = std::ranges::find(words, Role::trailing_qualifier, &Directive::role); late != words.end()) {
    const std::string_view word = module.text_of(late->range);
    report_declaration(
        module, late->range,
        word == ".ptr" ? "only a kernel's parameter can have .ptr" : fmt::format("{} cannot follow the type", word));
  }
  bool has_space = false;
  for (const Directive& directive : words) {
    const std::string_view word = module.text_of(directive.range);
    if (directive.role == Role::qualifier && contains(kStateSpaces, word.substr(0, word.find(':'))) &&
        std::exchange(has_space, true))
      report_declaration(module, directive.range, "a variable has one state space");
    if (word != ".align" || directive.arguments.count == 0) continue;
    const Argument& alignment = module.arguments[directive.arguments.first];
    if (alignment.value != kNone && !std::has_single_bit(alignment.value))
      report_declaration(module, alignment.first_token, "an alignment must be a power of two");
  }
}

/// Empty if the directive may stand there.
std::string tuning_fault(const Tuning& tuning, const Function& function, SymbolKind kind, const forms::Words& earlier) {
  if (tuning.is_for_kernel != (kind == SymbolKind::kernel))
    return fmt::format("{} is only for {}", tuning.word, tuning.is_for_kernel ? ".entry" : ".func");
  if (contains(earlier, tuning.rival)) return fmt::format("{} cannot stand beside {}", tuning.word, tuning.rival);
  return tuning.word == ".noreturn" && function.results.count > 0 ? "a function with a result cannot be .noreturn" : "";
}

void check_tunings(Module& module, const Function& function) {
  forms::Words seen;
  for (const Directive& directive :
       std::span(module.directives).subspan(function.tunings.first, function.tunings.count)) {
    if (directive.role != Directive::Role::tuning) continue;
    const Tuning& tuning = *std::ranges::find(kTunings, module.text_of(directive.range), &Tuning::word);
    if (std::string fault = tuning_fault(tuning, function, module.symbols[function.symbol].kind, seen); !fault.empty())
      report_declaration(module, directive.range, std::move(fault));
    add_once(seen, tuning.word);
    for (const Argument& number :
         std::span(module.arguments).subspan(directive.arguments.first, directive.arguments.count)) {
      if (number.value == 0 && !tuning.takes_zero)
        report_declaration(module, number.first_token, fmt::format("{} cannot be 0", tuning.word));
    }
  }
}

void check_function(Module& module, const Function& function) {
  const bool is_kernel = module.symbols[function.symbol].kind == SymbolKind::kernel;
  const bool has_body = function.body.end > 0;
  for (const Slice slice : {function.results, function.parameters}) {
    for (const Symbol& parameter : module.symbols_in(slice)) {
      check_declaration(module, parameter, is_kernel ? Site::kernel_parameter : Site::function_parameter, has_body);
      if (is_kernel && parameter.length == 0)
        report_declaration(module, parameter.name_range, "an array that is a kernel's parameter needs a size");
    }
  }
  const Function& earlier = function.earlier == kNone ? function : module.functions[function.earlier];
  const auto is_external = [&](const Function& one) { return module.text_of(one.range).starts_with(".extern"); };
  if (has_body && (is_external(function) || is_external(earlier))) {
    report_declaration(module, function.name, "a function that is declared .extern cannot have a body");
  } else if (function.earlier != kNone) {
    check_same_signature(module, earlier, function, function.name);
  }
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

void check_declarations(Module& module) {
  for (auto first = module.directives.begin(); first != module.directives.end();) {
    const auto end =
        std::find_if(first, module.directives.end(), [&](const Directive& next) { return next.owner != first->owner; });
    check_qualifiers(module, {std::exchange(first, end), end});
  }
  for (const Declaration& declaration : module.declarations) check_variable(module, declaration);
  for (const Function& function : module.functions) {
    check_tunings(module, function);
    if (!function.broken) check_function(module, function);
  }
}

}  // namespace clptx::lang::ptx
