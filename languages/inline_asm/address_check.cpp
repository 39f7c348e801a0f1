// asm-narrow-address: a 32-bit operand where the instruction takes a generic or global address.

#include <fmt/format.h>

#include "languages/inline_asm/checks.h"
#include "languages/inline_asm/rules.h"
#include "languages/ptx/checks/parameter_walk.h"

namespace clptx::lang::inline_asm {
namespace {

/// The form's word for this block's shared memory; empty if it has none.
std::string_view shared_space_of(const forms::Form& form) {
  for (const std::string_view word : {"shared", "shared::cta", "shared::cluster"}) {
    if (form.has_slot_for(word)) return word;
  }
  return "";
}

/// Old sources have the statement in two branches of an `#if`, for the two sizes of a host's pointers.
bool has_wide_twin_statement(const InlinePtx& code, std::uint32_t operand, const AsmSource& source) {
  const AsmStatement* own = source.statement_at(code.statement().span.begin);
  const std::string_view text = source.text()->text();
  return own != nullptr && std::ranges::any_of(source.statements(), [&](const AsmStatement& other) {
           return (own->context.is_conditional || other.context.is_conditional) && operand < other.operands.size() &&
                  other.operands[operand].constraint == "l" && other.strings_in(text) == own->strings_in(text);
         });
}

/// A state space goes before the vector size and the type.
Fix shared_space_fix(const ptx::Statement& statement, std::string_view space) {
  const auto& modifiers = statement.reading->modifiers;
  const auto next = std::ranges::find_if(modifiers, [](const forms::Modifier& modifier) {
    return modifier.role == forms::kTypeRole || modifier.role == forms::kVectorRole;
  });
  const std::uint32_t at = next == modifiers.end() ? statement.head.end : statement.head.begin + next->offset;
  return {.title = fmt::format("Add .{}", space), .edits = {{{0, at, at}, fmt::format(".{}", space)}}};
}

/// `shared` is the state space that a generic address may lack, and is empty for a global one.
Finding narrow_address(const InlinePtx& code, const ptx::Statement& statement, const Term& base,
                       std::string_view shared) {
  const std::string mnemonic = code.module().mnemonic_of(statement);
  Finding finding = kAsmNarrowAddress.finding(
      base.range.span(),
      shared.empty() ? fmt::format("%{} has 32 bits, but a global address has 64", base.symbol)
                     : fmt::format("%{} has 32 bits, but with no state space '{}' takes a 64-bit generic address; an "
                                   "offset into shared memory needs .{}",
                                   base.symbol, mnemonic, shared));
  finding.notes.push_back(operand_note(code, base.symbol));
  if (!shared.empty() && mnemonic == code.module().text_of(statement.head))
    finding.fixes.push_back(shared_space_fix(statement, shared));
  const AsmOperand& operand = *code.operand_of(base);
  finding.fixes.push_back(constraint_fix(operand, replace_all(operand.constraint, "r", "l")));
  return finding;
}

}  // namespace

void check_addresses(const InlinePtx& code, const AsmSource& source, std::vector<Finding>& findings) {
  // An OpenCL device may have 32-bit pointers.
  if (code.statement().context.is_opencl) return;
  const ptx::Module& module = code.module();
  for (const ptx::Statement& statement : module.statements) {
    if (statement.reading == nullptr || statement.broken) continue;
    const std::string mnemonic = module.mnemonic_of(statement);
    const forms::Words spaces = statement.reading->words(forms::kSpaceRole);
    const std::string_view shared = shared_space_of(*statement.reading->form);
    const bool is_generic = spaces.empty() && !shared.empty();
    if ((!is_generic && spaces != forms::Words{"global"}) || has_text(mnemonic, ".shared")) continue;
    ptx::ParameterWalk parameters(module, statement.reading->parameters, statement.operands.count);
    for (const ptx::Operand& address : module.operands_of(statement)) {
      const forms::Parameter* const parameter = parameters.next(address);
      if (address.kind != ptx::OperandKind::address || address.terms.count == 0) continue;
      const Term& base = module.terms_of(address).front();
      const AsmOperand* operand = code.operand_of(base);
      if (operand == nullptr || !operand->is_certain || Constraint(operand->constraint).letters != "r") continue;
      if (has_wide_twin_statement(code, base.symbol, source)) return;
      Finding& finding = findings.emplace_back(narrow_address(code, statement, base, is_generic ? shared : ""));
      // ptxas refuses these, and lets the others pass. A branch that may be left out may be for a 32-bit host.
      if (parameter != nullptr && parameter->allows(forms::Trait::sized) && !code.statement().context.is_conditional)
        finding.severity = Severity::error;
      break;
    }
  }
}

}  // namespace clptx::lang::inline_asm
