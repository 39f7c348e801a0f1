#include "languages/ptx/checks/parameter_walk.h"

namespace clptx::lang::ptx {

std::size_t count_required(std::span<const Parameter> parameters) {
  return std::ranges::count(parameters, false, &Parameter::optional);
}

bool takes_operands(std::span<const Parameter> parameters, std::size_t count) {
  return count >= count_required(parameters) && count <= parameters.size();
}

bool has_enclosure(const Module& module, const Operand& operand, const Parameter& parameter) {
  if ((operand.kind == OperandKind::address) != (parameter.shape == forms::Shape::address)) return false;
  if ((operand.kind == OperandKind::list) != (parameter.shape == forms::Shape::list)) return false;
  if (operand.kind == OperandKind::term && operand.terms.count == 1) {
    const Term& term = module.terms[operand.terms.first];
    const Symbol* const symbol = module.symbol_of(term);
    if (symbol && symbol->lanes > 1 && !term.selected) return true;
  }
  if (module.text[operand.range.begin] == '{')
    return parameter.allows(forms::Trait::braces) || parameter.allows(forms::Trait::packed);
  return !parameter.allows(forms::Trait::braces) || (parameter.lanes == 1 && parameter.size.empty());
}

ParameterWalk::ParameterWalk(const Module& module, std::span<const Parameter> parameters, std::size_t operands)
    : module_(module),
      left_(parameters),
      to_fill_(operands - std::min(operands, count_required(parameters))),
      to_skip_(parameters.size() - std::min(parameters.size(), operands)) {}

const Parameter* ParameterWalk::next(const Operand& operand) {
  while (!left_.empty()) {
    const Parameter& parameter = left_.front();
    left_ = left_.subspan(1);
    if (!parameter.optional) return &parameter;
    if (to_fill_ > 0 && (to_skip_ == 0 || has_enclosure(module_, operand, parameter))) {
      --to_fill_;
      return &parameter;
    }
    --to_skip_;
  }
  return nullptr;
}

std::size_t count_misenclosed(const Module& module, const Statement& statement, const Reading& reading) {
  ParameterWalk parameters(module, reading.parameters, statement.operands.count);
  std::size_t count = 0;
  for (const Operand& operand : module.operands_of(statement)) {
    const Parameter* const parameter = parameters.next(operand);
    if (!parameter || !has_enclosure(module, operand, *parameter)) ++count;
  }
  return count;
}

}  // namespace clptx::lang::ptx
