#include "languages/inline_asm/inline_ptx.h"

namespace clptx::lang::inline_asm {

InlinePtx::InlinePtx(std::string_view source, const AsmStatement& statement, project::SourceLanguage language,
                     const project::Settings& settings)
    : source_(source),
      statement_(statement),
      language_(language),
      template_(source, statement),
      assembly_(assembly_of(statement, template_.text(), language)) {
  if (assembly_ == Assembly::foreign) return;
  if (!statement.setting.is_guarded) platform_.target = forms::Target::parse(settings.arch);
  // The compiler writes the .version, and a present-day one has withdrawn some forms on newer targets.
  const forms::IsaVersion known = forms::form_tables().versions.back();
  if (platform_.target) platform_.version = known;
  if (const auto chosen = forms::IsaVersion::parse(settings.ptx_isa);
      chosen && (!statement.setting.is_guarded || chosen > known))
    platform_.version = chosen;
  if (statement.setting.awaits_toolkit) platform_.version = {.major = known.major, .minor = known.minor + 1};

  const std::vector<AsmOperand>& operands = statement.operands;
  for (std::size_t i = 0; i < operands.size(); ++i) names_.push_back('%' + std::to_string(i));
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const std::size_t shared = Constraint(operands[i].constraint).tied_to.value_or(i);
    const ConstraintLetter* letter =
        operands[i].is_certain && shared <= i ? Constraint(operands[shared].constraint).letter : nullptr;
    outside_.push_back({.name = names_[i],
                        .type = letter ? letter->type : "",
                        .constant = letter != nullptr && letter->kind != ConstraintLetter::Kind::reg});
  }
  module_ = read_with(outside_);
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
  return ptx::read_fragment(template_.text(), platform_, outside);
}

}  // namespace clptx::lang::inline_asm
