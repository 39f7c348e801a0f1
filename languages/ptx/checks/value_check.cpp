#include "languages/ptx/checks/value_check.h"

#include <fmt/core.h>

#include "languages/ptx/checks/rules.h"
#include "languages/ptx/syntax/lexer.h"
#include "model/forms/listing.h"

namespace clptx::lang::ptx {

using forms::Trait;

const forms::Type* register_type(const Module& module, const Term& term) {
  const Symbol* const symbol = module.symbol_of(term);
  return symbol && symbol->is_register() ? symbol->type : nullptr;
}

const Parameter& predicate_parameter() {
  static const Parameter predicate{.name = "p",
                                   .type = "pred",
                                   .resolved = forms::form_tables().type("pred"),
                                   .traits = {Trait::sink, Trait::special_register}};
  return predicate;
}

Fix enclosing_fix(std::string title, Range range, std::string_view brackets) {
  return {.title = std::move(title),
          .edits = {{.span = Range{range.begin, range.begin}.span(), .text = {brackets[0]}},
                    {.span = Range{range.end, range.end}.span(), .text = {brackets[1]}}}};
}

bool ValueCheck::fail(Range range, std::string message) {
  findings_.push_back(kPtxOperand.finding(range.span(), std::move(message)));
  return false;
}

bool ValueCheck::must_be(Range range, std::string_view what) {
  return fail(range, fmt::format("operand {} must be {}", parameter_.name, what));
}

bool ValueCheck::mismatch(Range range, std::string_view what) {
  const std::string_view usual = type_->registers.empty() ? type_->name : type_->registers[0];
  const bool lacks_register = !contains(type_->registers, type_->name);
  return fail(range, fmt::format("'{}' is {}, but operand {} is .{}{}", module_.text_of(range), what, parameter_.name,
                                 type_->name, lacks_register ? fmt::format(", in a .{} register", usual) : ""));
}

bool ValueCheck::holds(const forms::Type& reg, bool may_be_wider) const {
  if (contains(type_->registers, reg.name)) return true;
  if (!may_be_wider || reg.bits <= type_->bits) return false;
  if (reg.kind == forms::TypeKind::bits || type_->kind == forms::TypeKind::bits) return true;
  const forms::Type* const widened = forms::form_tables().type(fmt::format("u{}", reg.bits));
  return type_->is_integer() && widened != nullptr && contains(widened->registers, reg.name);
}

bool ValueCheck::value(const Operand& operand) {
  const std::span<const Term> terms = module_.terms_of(operand);
  const char first = module_.text[operand.range.begin];
  if (operand.kind != OperandKind::pair && parameter_.allows(Trait::paired))
    return must_be(operand.range, fmt::format("a pair, {}", spelled(parameter_)));
  switch (operand.kind) {
    case OperandKind::term:
      if (first == '-' && register_type(module_, terms[0]) && !parameter_.allows(Trait::minus))
        return fail(operand.range, "a register cannot have a minus sign; use neg");
      if (const Symbol* const symbol = module_.symbol_of(terms[0]);
          !parameter_.size.empty() && symbol && symbol->lanes == 1) {
        if (parameter_.lanes > 1) return wrong_count(operand.range, 1);
        if (!parameter_.allows(Trait::loose)) return lacks_braces(operand.range);
      }
      return scalar(terms[0], parameter_.lanes) && in_range(operand.range, terms[0]);
    case OperandKind::negation:
      if (is_written() || type_->kind != forms::TypeKind::predicate)
        return fail(operand.range, "only a predicate that is read can have '!'");
      return scalar(terms[0]);
    case OperandKind::pair:
      return pair(operand);
    case OperandKind::vector:
      return vector(operand.range, terms);
    case OperandKind::expression:
      if (std::ranges::count(terms, TermKind::integer, &Term::kind) == std::ssize(terms))
        return literal(operand.range, TermKind::integer);
      return !is_written() || must_be(operand.range, "a register");
    default:
      return (first != '[' && parameter_.allows(Trait::symbol)) ||
             must_be(operand.range, is_written() ? "a register, not an address" : "a value, not an address");
  }
}

bool ValueCheck::pair(const Operand& operand) {
  const std::span<const Term> terms = module_.terms_of(operand);
  const bool has_braces = module_.text[operand.range.begin] == '{';
  if ((has_braces && !parameter_.allows(Trait::braces)) ||
      (!parameter_.allows(Trait::pair) && !parameter_.allows(Trait::paired)))
    return must_be(operand.range, "one register, without '|'");
  return (has_braces ? vector(operand.range, terms.first(terms.size() - 1)) : scalar(terms[0], parameter_.lanes)) &&
         ValueCheck(module_, predicate_parameter(), findings_).scalar(terms.back());
}

bool ValueCheck::scalar(const Term& term, int lanes) {
  switch (term.kind) {
    case TermKind::name:
      return term.symbol == kNone || symbol(term, module_.symbols[term.symbol], lanes);
    case TermKind::special_register:
      return special(term, lanes);
    case TermKind::sink:
      return parameter_.allows(Trait::sink) || must_be(term.range, "a register, so it cannot be '_'");
    default:
      return lanes == 1 ? literal(term.range, term.kind) : wrong_count(term.range, 1);
  }
}

/// `range` holds the term and its sign.
bool ValueCheck::in_range(Range range, const Term& term) {
  if (parameter_.ranges.empty() && parameter_.step == 1) return true;
  const Symbol* const symbol = module_.symbol_of(term);
  std::optional<std::uint64_t> size;
  if (term.kind == TermKind::integer) size = integer_value(module_.text_of(term.range));
  if (symbol && symbol->value) size = *symbol->value;
  if (!size) return true;
  const auto number = static_cast<std::int64_t>(module_.text[range.begin] == '-' ? 0 - *size : *size);
  const std::string found = symbol ? fmt::format(", and is {}", number) : "";
  if (number % parameter_.step != 0) return must_be(range, fmt::format("a multiple of {}{}", parameter_.step, found));
  const auto has_number = [&](const auto& ends) { return ends.first <= number && number <= ends.second; };
  return parameter_.ranges.empty() || std::ranges::any_of(parameter_.ranges, has_number) ||
         must_be(range, forms::ranges_text(parameter_) + found);
}

bool ValueCheck::literal(Range range, TermKind kind) {
  if (is_written()) return must_be(range, "a register");
  if (kind == TermKind::integer) {
    if (contains(type_->constants, "integer")) return true;
    mismatch(range, "an integer");
    const std::string_view digits = module_.text_of(range);
    if (contains(type_->constants, "double") && std::ranges::all_of(digits, is_digit) &&
        (digits[0] != '0' || digits == "0")) {
      const std::string decimal = fmt::format("{}.0", digits);
      findings_.back().fixes.push_back(
          {.title = fmt::format("Change to '{}'", decimal), .edits = {{range.span(), decimal}}});
    }
    return false;
  }
  const bool is_single = kind == TermKind::single_float;
  return contains(type_->constants, is_single ? "single" : "double") ||
         mismatch(range, is_single ? "an .f32 constant" : "an .f64 constant");
}

bool ValueCheck::symbol(const Term& term, const Symbol& symbol, int lanes) {
  if (symbol.kind == SymbolKind::constant)
    return lanes == 1 ? literal(term.range, TermKind::integer) : wrong_count(term.range, 1);
  if (symbol.type && symbol.type->kind == forms::TypeKind::opaque && type_->kind == forms::TypeKind::opaque)
    return holds(*symbol.type, false) || mismatch(term.range, fmt::format(".{}", symbol.type->name));
  if (!symbol.is_register()) {
    const bool has_address = symbol.kind != SymbolKind::label && parameter_.allows(Trait::symbol);
    if (has_address && symbol.kind == SymbolKind::variable && symbol.space == "param")
      return fail(term.range, "a .param variable has no address; only a function's own parameters do");
    return has_address || must_be(term.range, is_written() ? "a register" : "a register or a constant");
  }
  if (!symbol.type) return true;
  if (term.selected && symbol.lanes == 1 && !parameter_.allows(Trait::selector))
    return fail(term.range, fmt::format("'{}' is not a vector, so it has no components", module_.text_of(term.range)));
  const int has = term.selected ? 1 : static_cast<int>(symbol.lanes);
  if (has > 1 && parameter_.allows(Trait::packed) && has * symbol.type->bits == type_->bits) return true;
  if (has != lanes && (lanes == 1 || !takes_count(has)))
    return lanes == 1 ? must_be(term.range, "a scalar") : wrong_count(term.range, has);
  if (holds(*symbol.type, parameter_.allows(Trait::wide))) return true;
  if (lanes > 1 && parameter_.allows(Trait::loose) && symbol.type->bits == type_->bits &&
      type_->kind == forms::TypeKind::floating)
    return true;
  mismatch(term.range, fmt::format(".{}", symbol.type->name));
  if (symbol.name_range.end > 0)
    findings_.back().notes.push_back({.span = symbol.name_range.span(), .message = "declared here"});
  return false;
}

bool ValueCheck::special(const Term& term, int lanes) {
  const std::string_view name = module_.text_of(term.range);
  if (is_written()) return fail(term.range, fmt::format("{} cannot be written", name));
  if (!parameter_.allows(Trait::special_register))
    return fail(term.range, fmt::format("this instruction cannot read {}; mov it to an integer register first", name));
  const forms::SpecialRegister& special = *forms::form_tables().special_register(name);
  if (term.selected && !special.vector) return fail(term.range, fmt::format("{} has no components", name));
  if (lanes != (special.vector && !term.selected ? 4 : 1))
    return lanes == 1 ? fail(term.range, fmt::format("{} needs a component: .x, .y or .z", name))
                      : wrong_count(term.range, 1);
  return holds(*forms::form_tables().type(special.type), special.narrow || parameter_.allows(Trait::wide)) ||
         mismatch(term.range, fmt::format(".{}", special.type));
}

}  // namespace clptx::lang::ptx
