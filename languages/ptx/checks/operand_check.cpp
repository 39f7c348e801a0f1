#include "languages/ptx/checks/operand_check.h"

#include <fmt/core.h>

#include "languages/ptx/checks/rules.h"
#include "languages/ptx/syntax/lexer.h"
#include "model/forms/listing.h"

namespace clptx::lang::ptx {

using forms::Trait;

namespace {

std::size_t count_required(const Reading& reading) {
  return std::ranges::count(reading.parameters, false, &Parameter::optional);
}

bool holds(const forms::Type& reg, const forms::Type& type, bool may_be_wider) {
  if (contains(type.registers, reg.name)) return true;
  if (!may_be_wider || reg.bits <= type.bits) return false;
  if (reg.kind == forms::TypeKind::bits || type.kind == forms::TypeKind::bits) return true;
  const forms::Type* const widened = forms::form_tables().type(fmt::format("u{}", reg.bits));
  return type.is_integer() && widened != nullptr && contains(widened->registers, reg.name);
}

const Parameter& predicate_parameter() {
  static const Parameter predicate{.name = "p",
                                   .type = "pred",
                                   .resolved = forms::form_tables().type("pred"),
                                   .traits = {Trait::sink, Trait::special_register}};
  return predicate;
}

/// Checks one operand. A method that returns false has added a finding.
class OperandCheck {
 public:
  OperandCheck(const Module& module, const Parameter& parameter, std::vector<Finding>& findings)
      : module_(module), parameter_(parameter), type_(parameter.resolved), findings_(findings) {}

  bool check(const Operand& operand, const Reading& reading) {
    const std::span<const Term> terms = module_.terms_of(operand);
    switch (parameter_.shape) {
      case forms::Shape::any:
        return true;
      case forms::Shape::label:
        return (operand.kind == OperandKind::term && is_label(terms[0])) || must_be(operand.range, "a label");
      case forms::Shape::address:
        return operand.kind == OperandKind::address ? add(address_fault(module_, operand, reading, parameter_))
                                                    : not_an_address(operand);
      case forms::Shape::constant:
        if (!std::ranges::all_of(terms, [&](const Term& term) { return may_be_constant(term); }))
          return must_be(operand.range, "a constant");
        break;
      case forms::Shape::value:
        break;
    }
    if (type_ != nullptr && !value(operand, terms)) return false;
    return !parameter_.allows(Trait::symbol) || add(space_fault(module_, terms[0], reading, parameter_));
  }

  bool scalar(const Term& term, int lanes = 1) {
    switch (term.kind) {
      case TermKind::name:
        return term.symbol == kNone || symbol(term, module_.symbols[term.symbol], lanes);
      case TermKind::special_register:
        return special(term, lanes);
      case TermKind::sink:
        return parameter_.allows(Trait::sink) || must_be(term.range, "a register, so it cannot be '_'");
      default:
        return lanes == 1 ? literal(term.range, term.kind) : must_be(term.range, vector_text());
    }
  }

 private:
  bool fail(Range range, std::string message) {
    findings_.push_back(kPtxOperand.finding(range.span(), std::move(message)));
    return false;
  }

  bool add(std::optional<Finding> fault) {
    if (fault) findings_.push_back(std::move(*fault));
    return !fault;
  }

  bool must_be(Range range, std::string_view what) {
    return fail(range, fmt::format("operand {} must be {}", parameter_.name, what));
  }

  bool mismatch(Range range, std::string_view what) {
    const std::string_view usual = type_->registers.empty() ? type_->name : type_->registers[0];
    const bool lacks_register = !contains(type_->registers, type_->name);
    return fail(range, fmt::format("'{}' is {}, but operand {} is .{}{}", module_.text_of(range), what, parameter_.name,
                                   type_->name, lacks_register ? fmt::format(", in a .{} register", usual) : ""));
  }

  [[nodiscard]] std::string vector_text() const { return fmt::format("a vector of {}", parameter_.lanes); }
  [[nodiscard]] bool is_written() const { return parameter_.access != forms::Access::read; }

  /// Null unless the term is a register of a known type.
  [[nodiscard]] const forms::Type* register_type(const Term& term) const {
    const Symbol* const symbol = module_.symbol_of(term);
    return symbol && symbol->is_register() ? symbol->type : nullptr;
  }

  [[nodiscard]] bool may_be_constant(const Term& term) const {
    return term.kind != TermKind::special_register && register_type(term) == nullptr;
  }

  [[nodiscard]] bool is_label(const Term& term) const {
    const Symbol* const symbol = module_.symbol_of(term);
    return symbol ? symbol->kind == SymbolKind::label : term.kind == TermKind::name;
  }

  bool not_an_address(const Operand& operand) {
    must_be(operand.range, "an address in square brackets");
    if (operand.kind == OperandKind::term || operand.kind == OperandKind::expression) {
      const Edit open{.span = Range{operand.range.begin, operand.range.begin}.span(), .text = "["};
      const Edit close{.span = Range{operand.range.end, operand.range.end}.span(), .text = "]"};
      findings_.back().fixes.push_back({.title = "Add square brackets", .edits = {open, close}});
    }
    return false;
  }

  bool value(const Operand& operand, std::span<const Term> terms) {
    const char first = module_.text[operand.range.begin];
    if (operand.kind != OperandKind::pair && parameter_.allows(Trait::paired))
      return must_be(operand.range, fmt::format("a pair, {}", spelled(parameter_)));
    switch (operand.kind) {
      case OperandKind::term:
        if (first == '-' && register_type(terms[0]) && !parameter_.allows(Trait::minus))
          return fail(operand.range, "a register cannot have a minus sign; use neg");
        return scalar(terms[0], parameter_.lanes) && in_range(operand, terms[0]);
      case OperandKind::negation:
        if (is_written() || type_->kind != forms::TypeKind::predicate)
          return fail(operand.range, "only a predicate that is read can have '!'");
        return scalar(terms[0]);
      case OperandKind::pair:
        if (first == '{' || (!parameter_.allows(Trait::pair) && !parameter_.allows(Trait::paired)))
          return must_be(operand.range, "one register, without '|'");
        return scalar(terms[0]) && OperandCheck(module_, predicate_parameter(), findings_).scalar(terms[1]);
      case OperandKind::vector:
        return vector(operand, terms);
      case OperandKind::expression:
        if (std::ranges::count(terms, TermKind::integer, &Term::kind) == std::ssize(terms))
          return literal(operand.range, TermKind::integer);
        return !is_written() || must_be(operand.range, "a register");
      default:
        return (first != '[' && parameter_.allows(Trait::symbol)) ||
               must_be(operand.range, is_written() ? "a register, not an address" : "a value, not an address");
    }
  }

  bool in_range(const Operand& operand, const Term& term) {
    if (term.kind != TermKind::integer || (parameter_.ranges.empty() && parameter_.step == 1)) return true;
    const std::optional<std::uint64_t> size = integer_value(module_.text_of(term.range));
    if (!size) return true;
    const auto number = static_cast<std::int64_t>(module_.text[operand.range.begin] == '-' ? 0 - *size : *size);
    if (number % parameter_.step != 0) return must_be(operand.range, fmt::format("a multiple of {}", parameter_.step));
    Strings allowed;
    for (const auto& [least, most] : parameter_.ranges) {
      if (least <= number && number <= most) return true;
      allowed.push_back(least == most ? std::to_string(least) : fmt::format("from {} to {}", least, most));
    }
    return allowed.empty() || must_be(operand.range, join_prose(allowed, "or"));
  }

  bool literal(Range range, TermKind kind) {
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

  bool symbol(const Term& term, const Symbol& symbol, int lanes) {
    if (symbol.kind == SymbolKind::constant) return !is_written() || must_be(term.range, "a register");
    if (!symbol.is_register()) {
      const bool has_address = symbol.kind != SymbolKind::label && parameter_.allows(Trait::symbol);
      if (has_address && symbol.kind == SymbolKind::variable && symbol.space == "param")
        return fail(term.range, "a .param variable has no address; only a function's own parameters do");
      return has_address || must_be(term.range, is_written() ? "a register" : "a register or a constant");
    }
    if (!symbol.type) return true;
    if (term.selected && symbol.lanes == 1 && !parameter_.allows(Trait::selector))
      return fail(term.range,
                  fmt::format("'{}' is not a vector, so it has no components", module_.text_of(term.range)));
    const int has = term.selected ? 1 : static_cast<int>(symbol.lanes);
    if (has > 1 && parameter_.allows(Trait::packed) && has * symbol.type->bits == type_->bits) return true;
    if (has != lanes) return must_be(term.range, lanes == 1 ? "a scalar" : vector_text());
    if (holds(*symbol.type, *type_, parameter_.allows(Trait::wide))) return true;
    if (lanes > 1 && symbol.type->bits == type_->bits && type_->kind == forms::TypeKind::floating) return true;
    mismatch(term.range, fmt::format(".{}", symbol.type->name));
    if (symbol.name_range.end > 0)
      findings_.back().notes.push_back({.span = symbol.name_range.span(), .message = "declared here"});
    return false;
  }

  bool special(const Term& term, int lanes) {
    const std::string_view name = module_.text_of(term.range);
    if (is_written()) return fail(term.range, fmt::format("{} cannot be written", name));
    if (!parameter_.allows(Trait::special_register))
      return fail(term.range,
                  fmt::format("this instruction cannot read {}; mov it to an integer register first", name));
    const forms::SpecialRegister& special = *forms::form_tables().special_register(name);
    if (term.selected && !special.vector) return fail(term.range, fmt::format("{} has no components", name));
    if (lanes != (special.vector && !term.selected ? 4 : 1))
      return lanes == 1 ? fail(term.range, fmt::format("{} needs a component: .x, .y or .z", name))
                        : must_be(term.range, vector_text());
    return holds(*forms::form_tables().type(special.type), *type_, special.narrow || parameter_.allows(Trait::wide)) ||
           mismatch(term.range, fmt::format(".{}", special.type));
  }

  bool vector(const Operand& operand, std::span<const Term> terms) {
    const int count = static_cast<int>(terms.size());
    const bool packed = parameter_.allows(Trait::packed);
    if (!packed && !parameter_.allows(Trait::braces)) return must_be(operand.range, "a scalar");
    if (packed ? count > 4 || count == 3 : count != parameter_.lanes)
      return must_be(operand.range, packed ? "a vector of 2 or 4" : vector_text());
    const int bits = packed ? type_->bits / count : type_->bits;
    bool any_fits = packed || type_->kind == forms::TypeKind::floating;
    for (const Term& term : terms) {
      const forms::Type* const type = register_type(term);
      if (is_written() && term.kind != TermKind::name && term.kind != TermKind::sink) return scalar(term);
      if (type && type->bits != bits && packed)
        return fail(term.range, fmt::format("'{}' is .{}, but each of the {} parts of a .{} has {} bits",
                                            module_.text_of(term.range), type->name, count, type_->name, bits));
      if (type && type->bits != bits && !scalar(term)) return false;
      any_fits = any_fits || type == nullptr || holds(*type, *type_, true);
    }
    // ptxas gives the vector one type, and any element may decide it.
    return any_fits || scalar(terms[0]);
  }

  const Module& module_;
  const Parameter& parameter_;
  const forms::Type* type_;
  std::vector<Finding>& findings_;
};

}  // namespace

bool takes_operands(const Reading& reading, std::size_t count) {
  return count >= count_required(reading) && (count <= reading.parameters.size() || reading.form->open_operands);
}

ParameterWalk::ParameterWalk(const Reading& reading, std::size_t operands)
    : left_(reading.parameters), spare_(operands - std::min(operands, count_required(reading))) {}

const Parameter* ParameterWalk::next() {
  while (!left_.empty()) {
    const Parameter& parameter = left_.front();
    left_ = left_.subspan(1);
    if (parameter.optional && spare_ == 0) continue;
    if (parameter.optional) --spare_;
    return &parameter;
  }
  return nullptr;
}

void check_operands(const Module& module, const Statement& statement, const Reading& reading,
                    std::vector<Finding>& findings) {
  const std::span<const Operand> operands = module.operands_of(statement);
  if (!takes_operands(reading, operands.size())) {
    const std::size_t most = reading.parameters.size();
    const std::size_t least = count_required(reading);
    const Range range =
        operands.size() > most ? Range{operands[most].range.begin, operands.back().range.end} : statement.head;
    findings.push_back(kPtxOperand.finding(
        range.span(),
        fmt::format("{} takes {}{}{}, not {}", module.mnemonic_of(statement),
                    least < most ? fmt::format("{} or ", least) : "", counted(most, "operand"),
                    most > 0 ? fmt::format(" ({})", forms::spelled(reading.parameters)) : "", operands.size())));
    return;
  }
  ParameterWalk parameters(reading, operands.size());
  for (const Operand& operand : operands) {
    if (const Parameter* const parameter = parameters.next())
      OperandCheck(module, *parameter, findings).check(operand, reading);
  }
}

void check_guard(const Module& module, const Term& guard, std::vector<Finding>& findings) {
  if (!OperandCheck(module, predicate_parameter(), findings).scalar(guard))
    findings.back().message =
        fmt::format("'{}' is not a predicate, so it cannot guard an instruction", module.text_of(guard.range));
}

}  // namespace clptx::lang::ptx
