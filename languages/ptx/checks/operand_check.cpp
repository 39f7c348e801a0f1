#include "languages/ptx/checks/operand_check.h"

#include <fmt/core.h>

#include "languages/ptx/checks/parameter_walk.h"
#include "languages/ptx/checks/rules.h"
#include "languages/ptx/checks/value_check.h"
#include "model/forms/listing.h"

namespace clptx::lang::ptx {
namespace {

class OperandCheck {
 public:
  OperandCheck(const Module& module, const Reading& reading, std::vector<Finding>& findings)
      : module_(module), reading_(reading), findings_(findings) {}

  void check_all(std::span<const Operand> operands, std::span<const Parameter> parameters) {
    ParameterWalk walk(module_, parameters, operands.size());
    for (const Operand& operand : operands) {
      if (const Parameter* const parameter = walk.next(operand)) check(operand, *parameter);
    }
  }

 private:
  void check(const Operand& operand, const Parameter& parameter) {
    const std::span<const Term> terms = module_.terms_of(operand);
    ValueCheck value(module_, parameter, findings_);
    const auto may_be_constant = [&](const Term& term) {
      return term.kind != TermKind::special_register && register_type(module_, term) == nullptr;
    };
    if (parameter.shape == forms::Shape::label) {
      if (operand.kind != OperandKind::term || !is_label(terms[0])) value.must_be(operand.range, "a label");
    } else if (parameter.shape == forms::Shape::address) {
      check_address(operand, parameter);
    } else if (parameter.shape == forms::Shape::constant && !std::ranges::all_of(terms, may_be_constant)) {
      value.must_be(operand.range, "a constant");
    } else if (parameter.resolved && value.value(operand)) {
      if (parameter.allows(forms::Trait::symbol)) add(space_fault(module_, terms[0], reading_, parameter));
      if (parameter.allows(forms::Trait::sized) && module_.has_64_bit_addresses && parameter.resolved->bits == 32)
        value.must_be(operand.range, "a 64-bit address, so the type must be .u64");
    }
  }

  void add(std::optional<Finding> fault) {
    if (fault) findings_.push_back(std::move(*fault));
  }

  [[nodiscard]] bool is_label(const Term& term) const {
    const Symbol* const symbol = module_.symbol_of(term);
    return symbol ? symbol->kind == SymbolKind::label : term.kind == TermKind::name;
  }

  void check_address(const Operand& operand, const Parameter& parameter) {
    ValueCheck value(module_, parameter, findings_);
    if (operand.kind != OperandKind::address) {
      value.must_be(operand.range, "an address in square brackets");
      if (operand.kind == OperandKind::term || operand.kind == OperandKind::expression)
        findings_.back().fixes.push_back(enclosing_fix("Add square brackets", operand.range, "[]"));
      return;
    }
    const std::span<const Operand> parts = module_.parts_of(operand);
    const Term& base = module_.terms_of(operand)[0];
    if (parameter.parts.size() <= 1 && !parts.empty()) {
      add(kPtxOperand.finding(operand.range.span(), "an offset follows '+', not ','"));
    } else if (parameter.parts.empty()) {
      add(address_fault(module_, operand, reading_, parameter));
    } else if (parameter.parts.size() > 1 && !takes_operands(parameter.parts, parts.size())) {
      add(kPtxOperand.finding(operand.range.span(), fmt::format("this address must be {}", spelled(parameter))));
    } else if (base.kind != TermKind::name) {
      value.must_be(base.range, "in a register");
    } else if (parts.empty()) {
      ValueCheck(module_, parameter.parts[0], findings_).scalar(base);
    } else if (parts[0].kind != OperandKind::term) {
      value.must_be(parts[0].range, "one name, without an offset");
    } else {
      check_all(parts, parameter.parts);
    }
  }

  const Module& module_;
  const Reading& reading_;
  std::vector<Finding>& findings_;
};

Finding count_fault(const Module& module, const Statement& statement, const Reading& reading) {
  const std::span<const Operand> operands = module.operands_of(statement);
  const std::size_t most = reading.parameters.size();
  const std::size_t least = count_required(reading.parameters);
  const Range range =
      operands.size() > most ? Range{operands[most].range.begin, operands.back().range.end} : statement.head;
  return kPtxOperand.finding(
      range.span(),
      fmt::format("{} takes {}{}{}, not {}", module.mnemonic_of(statement),
                  least < most ? fmt::format("{} {} ", least, most > least + 1 ? "to" : "or") : "",
                  counted(most, "operand"), most > 0 ? fmt::format(" ({})", forms::spelled(reading.parameters)) : "",
                  operands.size()));
}

}  // namespace

void check_operands(const Module& module, const Statement& statement, const Reading& reading,
                    std::vector<Finding>& findings) {
  if (takes_operands(reading.parameters, statement.operands.count)) {
    OperandCheck(module, reading, findings).check_all(module.operands_of(statement), reading.parameters);
  } else {
    findings.push_back(count_fault(module, statement, reading));
  }
}

void check_guard(const Module& module, const Term& guard, std::vector<Finding>& findings) {
  if (!ValueCheck(module, predicate_parameter(), findings).scalar(guard))
    findings.back().message =
        fmt::format("'{}' is not a predicate, so it cannot guard an instruction", module.text_of(guard.range));
}

}  // namespace clptx::lang::ptx
