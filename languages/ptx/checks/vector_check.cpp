// ValueCheck's operands in braces. ptxas gives such a vector one type, from its elements, and then checks that type.

#include <fmt/core.h>

#include <cctype>

#include "languages/ptx/checks/value_check.h"

namespace clptx::lang::ptx {

using forms::Trait;

namespace {

bool is_integer_constant(const Module& module, const Term& term) {
  const Symbol* const symbol = module.symbol_of(term);
  return symbol ? symbol->kind == SymbolKind::constant : term.kind == TermKind::integer;
}

bool is_literal(const Module& module, const Term& term) {
  return is_integer_constant(module, term) || term.kind == TermKind::single_float ||
         term.kind == TermKind::double_float;
}

}  // namespace

bool ValueCheck::takes_count(int count) const {
  return count == parameter_.lanes || contains(parameter_.other_lanes, count);
}

bool ValueCheck::wrong_count(Range range, int count) {
  if (parameter_.size.empty()) return must_be(range, fmt::format("a vector of {}", parameter_.lanes));
  const bool is_matrix = parameter_.allows(Trait::matrix);
  std::string subject = fmt::format("operand {}", parameter_.name);
  if (is_matrix && parameter_.name != "r") subject = {static_cast<char>(std::toupper(parameter_.name[0]))};
  return fail(range, fmt::format("{} needs {}{}{}, and has {}", subject,
                                 counted(parameter_.lanes, is_matrix || is_written() ? "register" : "value"),
                                 parameter_.size_basis.empty() ? "" : " for ", parameter_.size_basis, count));
}

bool ValueCheck::lacks_braces(Range range) {
  must_be(range, "in braces, even as one register");
  findings_.back().fixes.push_back(enclosing_fix("Add braces", range, "{}"));
  return false;
}

bool ValueCheck::vector(Range range, std::span<const Term> terms) {
  for (const Term& term : terms) {
    if (is_written() && term.kind != TermKind::name && term.kind != TermKind::sink) return scalar(term);
  }
  if (parameter_.allows(Trait::packed)) return packed_vector(range, terms);
  if (!parameter_.allows(Trait::braces)) return must_be(range, "a scalar");
  const int count = static_cast<int>(terms.size());
  if (!takes_count(count)) return wrong_count(range, count);
  if (parameter_.allows(Trait::layered)) {
    const Parameter layer{.name = parameter_.name, .type = "u32", .resolved = forms::form_tables().type("u32")};
    return ValueCheck(module_, layer, findings_).scalar(terms[0]) && are_alike(terms.subspan(1));
  }
  // Beside a constant selector, ptxas takes a register of any width.
  if (!parameter_.parts.empty() && is_literal(module_, terms[0])) return parts_in_range(terms);
  return are_alike(terms) && have_type(terms) && parts_in_range(terms);
}

bool ValueCheck::packed_vector(Range range, std::span<const Term> terms) {
  const int count = static_cast<int>(terms.size());
  if (count > 4 || count == 3) return must_be(range, "a vector of 2 or 4");
  const int bits = type_->bits / count;
  for (const Term& term : terms) {
    if (const forms::Type* const type = register_type(module_, term); type && type->bits != bits)
      return fail(term.range, fmt::format("'{}' is .{}, but each of the {} parts of a .{} has {} bits",
                                          module_.text_of(term.range), type->name, count, type_->name, bits));
  }
  return true;
}

/// The registers must have one width. Integers and floats mix only beside a register of bits.
bool ValueCheck::are_alike(std::span<const Term> terms) {
  const forms::Type* model = nullptr;
  bool may_mix = false;
  for (const Term& term : terms) {
    const forms::Type* const type = register_type(module_, term);
    if (type && (!model || (model->bits != type_->bits && type->bits == type_->bits))) model = type;
    may_mix = may_mix ||
              (type ? type->kind == forms::TypeKind::bits : !is_literal(module_, term) && term.kind != TermKind::sink);
  }
  if (!model) return true;
  for (const Term& term : terms) {
    const forms::Type* const type = register_type(module_, term);
    if (type && type->bits != type_->bits && !scalar(term)) return false;
    const bool is_integer = type ? type->is_integer() : is_integer_constant(module_, term);
    const bool is_other_kind = !may_mix && term.kind != TermKind::sink && is_integer != model->is_integer();
    if (!is_other_kind && (!type || type->bits == model->bits)) continue;
    const std::string what = type ? fmt::format(".{}", type->name)
                                  : fmt::format("{} constant", is_integer ? "an integer" : "a floating-point");
    return fail(term.range, fmt::format("'{}' is {}, so it cannot share braces with a .{} register",
                                        module_.text_of(term.range), what, model->name));
  }
  return true;
}

bool ValueCheck::have_type(std::span<const Term> terms) {
  const bool is_loose = parameter_.allows(Trait::loose);
  const Term* first_register = nullptr;
  for (const Term& term : terms) {
    const forms::Type* const type = register_type(module_, term);
    if (!type && !is_literal(module_, term) && term.kind != TermKind::sink) return true;
    if (type && (holds(*type, true) || (is_loose && type_->kind == forms::TypeKind::floating))) return true;
    if (type && !first_register) first_register = &term;
  }
  if (first_register) return scalar(*first_register);
  if (terms[0].kind == TermKind::sink) return true;
  if (!is_loose && type_->kind == forms::TypeKind::bits &&
      std::ranges::all_of(terms, [&](const Term& term) { return is_integer_constant(module_, term); }))
    return fail(terms[0].range,
                fmt::format("operand {} cannot be all integer constants; put one in a register", parameter_.name));
  return scalar(terms[0]);
}

bool ValueCheck::parts_in_range(std::span<const Term> terms) {
  for (std::size_t i = 0; i < parameter_.parts.size(); ++i) {
    // Of an expression, only the first term is kept.
    const bool stands_alone = trim(module_.text.substr(terms[i].range.end)).find_first_of(",}") == 0;
    if (stands_alone && !ValueCheck(module_, parameter_.parts[i], findings_).in_range(terms[i].range, terms[i]))
      return false;
  }
  return true;
}

}  // namespace clptx::lang::ptx
