// asm-narrow-address: a 32-bit operand where the instruction takes a generic or global address.

#include <fmt/format.h>

#include "languages/inline_asm/checks.h"
#include "languages/inline_asm/rules.h"
#include "languages/ptx/checks/operand_check.h"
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

/// Other operands in brackets are handles, or addresses in tensor memory. cvta has an address without brackets, which
/// is as wide as its type.
bool needs_64_bits(const forms::Reading& reading, const forms::Parameter& parameter) {
  const bool is_sized = parameter.allows(forms::Trait::sized);
  if (parameter.shape != forms::Shape::address)
    return is_sized && parameter.resolved != nullptr && parameter.resolved->bits == 32;
  const std::string_view space = ptx::address_space(reading, parameter);
  if (space != ptx::kGenericSpace) return space == "global";
  return is_sized || (!shared_space_of(*reading.form).empty() && parameter.resolved == nullptr);
}

/// Old sources have the statement in two branches of an `#if`, for the two sizes of a host's pointers.
bool has_wide_twin_statement(const InlinePtx& code, std::uint32_t operand, const AsmSource& source) {
  const AsmStatement* own = source.statement_at(code.statement().span.begin);
  const std::string_view text = source.text()->text();
  return own != nullptr && std::ranges::any_of(source.statements(), [&](const AsmStatement& other) {
           const int branches = (own->context.is_conditional ? 1 : 0) + (other.context.is_conditional ? 1 : 0);
           return branches >= (own->context.function == other.context.function ? 1 : 2) &&
                  operand < other.operands.size() && other.operands[operand].constraint == "l" &&
                  other.strings_in(text) == own->strings_in(text);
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

/// `shared` is the state space that a generic address may lack, and is empty if it lacks none.
Finding narrow_address(const InlinePtx& code, const ptx::Statement& statement, const Term& base,
                       std::string_view shared) {
  const std::string mnemonic = code.module().mnemonic_of(statement);
  Finding finding = kAsmNarrowAddress.finding(
      base.range.span(),
      shared.empty() ? fmt::format("%{} has 32 bits, but a global or generic address has 64", base.symbol)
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
    ptx::ParameterWalk parameters(module, statement.reading->parameters, statement.operands.count);
    for (const ptx::Operand& address : module.operands_of(statement)) {
      const forms::Parameter* const parameter = parameters.next(address);
      if (parameter == nullptr || address.terms.count == 0 || !needs_64_bits(*statement.reading, *parameter)) continue;
      const Term& base = module.terms_of(address).front();
      const AsmOperand* operand = code.operand_of(base);
      if (operand == nullptr || !operand->is_certain || Constraint(operand->constraint).letters != "r") continue;
      if (has_wide_twin_statement(code, base.symbol, source)) return;
      const bool is_generic = ptx::address_space(*statement.reading, *parameter) == ptx::kGenericSpace;
      Finding& finding = findings.emplace_back(
          narrow_address(code, statement, base, is_generic ? shared_space_of(*statement.reading->form) : ""));
      // The type of cvta would have to widen too, and its result with it.
      if (parameter->shape != forms::Shape::address) finding.fixes.clear();
      // ptxas refuses these, and lets the others pass. A branch that may be left out may be for a 32-bit host.
      if (parameter->allows(forms::Trait::sized) && !code.statement().context.is_conditional)
        finding.severity = Severity::error;
      break;
    }
  }
}

}  // namespace clptx::lang::inline_asm
