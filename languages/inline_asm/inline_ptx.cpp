#include "languages/inline_asm/inline_ptx.h"

#include "languages/ptx/checks/checker.h"
#include "model/forms/bitwise.h"

namespace clptx::lang::inline_asm {

InlinePtx::InlinePtx(std::string_view source, const AsmStatement& statement, const Configuration& configuration)
    : source_(source),
      statement_(statement),
      is_built_by_clang_(configuration.is_built_by_clang || statement.context.is_opencl),
      template_(source, statement) {
  const bool is_built = !statement.context.is_guarded && !statement.context.is_conditional;
  if (is_built) platform_.target = forms::Target::parse(configuration.arch);
  // The compiler writes the .version, and a present-day one has withdrawn some forms on newer targets.
  const forms::IsaVersion known = forms::form_tables().versions.back();
  if (platform_.target) platform_.version = known;
  if (const auto chosen = forms::IsaVersion::parse(configuration.ptx_isa); chosen && (is_built || chosen > known))
    platform_.version = chosen;
  if (statement.context.awaits_toolkit) platform_.version = {.major = known.major, .minor = known.minor + 1};

  const std::vector<AsmOperand>& operands = statement.operands;
  for (std::size_t i = 0; i < operands.size(); ++i) names_.push_back('%' + std::to_string(i));
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const std::size_t shared = Constraint(operands[i].constraint).tied_to.value_or(i);
    const ConstraintLetter* letter =
        operands[i].is_certain && shared <= i ? Constraint(operands[shared].constraint).letter : nullptr;
    outside_.push_back({.name = names_[i],
                        .type = letter ? letter->type : "",
                        .constant = letter != nullptr && letter->kind != ConstraintLetter::Kind::reg});
    if (letter && letter->kind == ConstraintLetter::Kind::constant)
      outside_.back().value = forms::bitwise_value(
          source.substr(operands[i].expression.begin, operands[i].expression.end - operands[i].expression.begin));
  }
  module_ = ptx::parse_fragment(template_.text(), platform_, outside_);
  assembly_ = assembly_of(statement, module_);
  if (assembly_ != Assembly::foreign) module_ = ptx::checked(std::move(module_));
}

bool InlinePtx::is_exact() const {
  const auto is_text = [](const AsmOperand& operand) {
    const ConstraintLetter* letter = Constraint(operand.constraint).letter;
    return letter != nullptr && letter->kind == ConstraintLetter::Kind::text;
  };
  return statement_.has_known_template() && !template_.pastes_operands() &&
         std::ranges::none_of(statement_.operands, is_text);
}

const AsmOperand* InlinePtx::operand_of(const Term& term) const {
  return term.symbol < statement_.operands.size() ? &statement_.operands[term.symbol] : nullptr;
}

ptx::Module InlinePtx::read_with(const std::vector<ptx::OutsideOperand>& outside) const {
  return ptx::checked(ptx::parse_fragment(template_.text(), platform_, outside));
}

}  // namespace clptx::lang::inline_asm
