
#include <fmt/core.h>

#include "languages/ptx/checks/passes.h"

namespace clptx::lang::ptx {
namespace {

struct Call {
  std::span<const Term> results;
  const Term* target = nullptr;
  std::span<const Term> arguments;
  /// The prototype or list of targets, for a call through a register.
  const Term* described_by = nullptr;
};

Call parts_of_call(const Module& module, const Statement& statement) {
  Call call;
  for (const Operand& operand : module.operands_of(statement)) {
    if (operand.kind == OperandKind::list) {
      (call.target ? call.arguments : call.results) = module.terms_of(operand);
    } else {
      (call.target ? call.described_by : call.target) = module.terms_of(operand).data();
    }
  }
  return call;
}

/// ptxas holds only these to being floating-point.
bool is_float_scalar(const Symbol& symbol) {
  return symbol.lanes == 1 && symbol.type->kind == forms::TypeKind::floating && symbol.type->name != "f16x2";
}

bool is_integer_scalar(const Symbol& symbol) { return symbol.lanes == 1 && symbol.type->is_integer(); }

/// An integer constant has 64 bits, and fills a vector of that size.
bool takes_integer(const Symbol& formal) {
  return formal.lanes > 1 ? formal.element_bytes() == 8 : formal.type->kind != forms::TypeKind::floating;
}

bool can_pass(const Symbol& actual, const Symbol& formal) {
  if (actual.length == kNone || formal.length == kNone || actual.alignment == kNone || formal.alignment == kNone)
    return true;
  if (actual.length.has_value() != formal.length.has_value() || actual.aligned_to() != formal.aligned_to())
    return false;
  if (formal.length)
    return formal.length == 0 || actual.element_bytes() * *actual.length == formal.element_bytes() * *formal.length;
  return actual.element_bytes() == formal.element_bytes() && !(is_float_scalar(actual) && is_integer_scalar(formal)) &&
         !(is_integer_scalar(actual) && is_float_scalar(formal));
}

/// Empty if the term will do.
std::string why_not_passed(const Module& module, const Term& term, const Symbol& formal) {
  const auto unlike = [&](std::string_view what) {
    return fmt::format("is {}, but the {} is {}", what, formal.is_result ? "result" : "parameter",
                       spelled_type(formal));
  };
  if (term.kind == TermKind::sink) return formal.is_result ? "" : "cannot be an argument";
  if (term.kind == TermKind::special_register) return "cannot be passed; mov it to a register first";
  if (term.kind != TermKind::name) {
    if (formal.is_result) return "cannot take a result";
    // The term is only the first of its expression, so a float may yet be compared and give an integer.
    const bool is_misfit = formal.length || (term.kind == TermKind::integer && !takes_integer(formal));
    return is_misfit ? unlike(term.kind == TermKind::integer ? "an integer" : "a constant") : "";
  }
  const Symbol* const actual = module.symbol_of(term);
  if (!actual || actual->kind == SymbolKind::constant) return "";
  if (!actual->is_register() && actual->space != "param")
    return "is in neither .reg nor .param, so it cannot be passed";
  if (actual->kind == SymbolKind::parameter && !actual->is_register())
    return "is the caller's own parameter; copy it through a register";
  return !actual->type || can_pass(*actual, formal) ? "" : unlike(spelled_type(*actual));
}

/// Empty if it will do.
std::string_view why_not_called(const Module& module, const Call& call) {
  const Symbol* const target = module.symbol_of(*call.target);
  if (!target) return call.target->kind == TermKind::name ? "" : "is no function";
  if (target->kind == SymbolKind::kernel) return "is a kernel, which cannot be called";
  if (target->kind == SymbolKind::function) return call.described_by ? "is a function, so it takes no prototype" : "";
  if (!target->is_register()) return "is no function";
  return call.described_by ? ""
                           : "is a register, so the call needs a .callprototype or .calltargets as its last operand";
}

void report_call(Module& module, const Term& term, std::string_view what, const Symbol* declared) {
  Finding& finding = module.findings.emplace_back(
      kPtxOperand.finding(term.range.span(), fmt::format("'{}' {}", module.text_of(term.range), what)));
  if (declared && declared->name_range.end > 0)
    finding.notes.push_back({.span = declared->name_range.span(), .message = "declared here"});
}

void check_passed(Module& module, std::span<const Term> terms, std::span<const Symbol> formals) {
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const std::string why = why_not_passed(module, terms[i], formals[i]);
    if (!why.empty()) report_call(module, terms[i], why, &formals[i]);
  }
}

}  // namespace

void check_call(Module& module, const Statement& statement) {
  const Call call = parts_of_call(module, statement);
  if (!call.target) {
    module.findings.push_back(kPtxOperand.finding(statement.head.span(), "call needs a function"));
    return;
  }
  if (const std::string_view why = why_not_called(module, call); !why.empty()) {
    report_call(module, *call.target, why, module.symbol_of(*call.target));
    return;
  }
  const Term& named = call.described_by ? *call.described_by : *call.target;
  const Symbol* const callee = module.symbol_of(named);
  if (!callee || callee->function == kNone) return;
  const std::span<const Symbol> parameters = module.symbols_in(module.functions[callee->function].parameters);
  const std::span<const Symbol> results = module.symbols_in(module.functions[callee->function].results);
  // A last parameter of no size may be left out.
  const bool omits_last = call.arguments.size() + 1 == parameters.size() && parameters.back().length == 0;
  if (call.arguments.size() != parameters.size() && !omits_last) {
    report_call(module, named,
                fmt::format("takes {}, not {}", counted(parameters.size(), "argument"), call.arguments.size()), callee);
  } else if (call.results.size() != results.size()) {
    report_call(module, named, fmt::format("has {}, not {}", counted(results.size(), "result"), call.results.size()),
                callee);
  } else {
    check_passed(module, call.results, results);
    check_passed(module, call.arguments, parameters);
  }
}

}  // namespace clptx::lang::ptx
