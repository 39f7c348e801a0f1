
#include <fmt/core.h>

#include "languages/ptx/checks/operand_check.h"
#include "languages/ptx/checks/rules.h"

namespace clptx::lang::ptx {

using forms::Trait;

namespace {

Finding fault_at(const Module& module, const Term& term, std::string_view what) {
  return kPtxOperand.finding(term.range.span(), fmt::format("'{}' {}", module.text_of(term.range), what));
}

std::optional<Finding> register_fault(const Module& module, const Term& base, const Symbol& symbol,
                                      bool needs_full_size) {
  if (!symbol.type) return std::nullopt;
  if (symbol.lanes > 1) return fault_at(module, base, "is a vector, which cannot hold an address");
  if (symbol.type->kind != forms::TypeKind::bits && !symbol.type->is_integer())
    return fault_at(module, base, fmt::format("is .{}, which cannot hold an address", symbol.type->name));
  if (needs_full_size && symbol.type->bits == 32)
    return fault_at(module, base, "has 32 bits, but a global or generic address has 64");
  return std::nullopt;
}

std::optional<Finding> direction_fault(const Module& module, const Term& base, const Symbol& symbol, bool is_store) {
  if (symbol.kind != SymbolKind::parameter || is_store == symbol.is_result) return std::nullopt;
  return fault_at(module, base,
                  is_store ? "is an input parameter, so it cannot be written" : "is a result, so it cannot be read");
}

}  // namespace

std::string_view address_space(const Reading& reading, const Parameter& parameter) {
  std::size_t earlier = 0;
  for (const Parameter* other = reading.parameters.data(); other != &parameter; ++other)
    earlier += other->shape == forms::Shape::address ? 1 : 0;
  std::string_view first;
  for (const forms::Modifier& modifier : reading.modifiers) {
    if (modifier.role != forms::kSpaceRole) continue;
    if (earlier-- == 0) return modifier.word;
    if (first.empty()) first = modifier.word;
  }
  return first.empty() && parameter.shape == forms::Shape::address ? kGenericSpace : first;
}

std::optional<Finding> space_fault(const Module& module, const Term& term, const Reading& reading,
                                   const Parameter& parameter) {
  const Symbol* const symbol = module.symbol_of(term);
  if (!symbol || symbol->space.empty() || symbol->is_register()) return std::nullopt;
  const std::string_view space = parameter.allows(Trait::shared) ? "shared" : address_space(reading, parameter);
  if (space == kGenericSpace) {
    if (symbol->space != "const" && symbol->space != "param") return std::nullopt;
    return fault_at(module, term, fmt::format("is in .{}, so its name is no generic address", symbol->space));
  }
  if (space.empty() || space.starts_with(symbol->space)) return std::nullopt;
  return fault_at(module, term,
                  fmt::format("is in .{}, but operand {} is for .{}", symbol->space, parameter.name, space));
}

std::optional<Finding> address_fault(const Module& module, const Operand& operand, const Reading& reading,
                                     const Parameter& parameter) {
  const Term& base = module.terms_of(operand)[0];
  const std::string_view space = address_space(reading, parameter);
  if (base.kind == TermKind::integer && !space.empty() && space != "local")
    return fault_at(module, base, "is a constant, which can be an address only in .local");
  const Symbol* const symbol = module.symbol_of(base);
  if (!symbol || symbol->kind == SymbolKind::constant) return std::nullopt;
  if (symbol->space.empty()) return fault_at(module, base, "is no variable, so it has no data");
  if (module.text[operand.range.begin] != '[' && !symbol->length)
    return fault_at(module, base, "is no array, so it takes no index");
  if (symbol->is_register()) {
    const bool is_far = parameter.allows(Trait::sized) && (space == kGenericSpace || space == "global");
    return register_fault(module, base, *symbol, is_far && module.has_64_bit_addresses);
  }
  if (std::optional<Finding> fault = space_fault(module, base, reading, parameter)) return fault;
  return direction_fault(module, base, *symbol, reading.form->opcode == "st");
}

}  // namespace clptx::lang::ptx
