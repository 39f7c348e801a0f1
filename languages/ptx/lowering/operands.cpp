#include <charconv>

#include "languages/ptx/checks/parameter_walk.h"
#include "languages/ptx/lowering/lowering.h"
#include "languages/ptx/syntax/lexer.h"

namespace clptx::lang::ptx {
namespace {

constexpr std::array<std::pair<std::string_view, flow::Query>, 5> kQueryRegisters{
    {{"%tid", flow::Query::local_id},
     {"%ntid", flow::Query::local_size},
     {"%ctaid", flow::Query::group_id},
     {"%nctaid", flow::Query::group_count},
     {"%laneid", flow::Query::lane_id}}};

/// The value of text such as "+-8", or 0 if there is none.
std::optional<std::int64_t> signed_sum(std::string_view text) {
  std::uint64_t sum = 0;
  bool is_negative = false;
  Lexer lexer(text);
  for (Token token = lexer.next(); token.kind != TokenKind::end && token.mark != ']'; token = lexer.next()) {
    if (token.mark == '-') is_negative = !is_negative;
    if (token.mark == '-' || token.mark == '+') continue;
    const auto number = integer_value(text.substr(token.range.begin, token.range.end - token.range.begin));
    if (!number) return std::nullopt;
    sum += std::exchange(is_negative, false) ? -*number : *number;
  }
  return sum;
}

}  // namespace

const Operand* FunctionLowering::named(std::string_view name) const {
  ParameterWalk parameters(module_, now_->reading->parameters, now_->operands.count);
  for (const Operand& next : module_.operands_of(*now_)) {
    if (const Parameter* parameter = parameters.next(next); parameter != nullptr && parameter->name == name)
      return &next;
  }
  return nullptr;
}

flow::Register FunctionLowering::piece(std::uint32_t symbol, std::int64_t offset, int bits) {
  const auto [entry, is_new] = pieces_.try_emplace({symbol, offset, bits});
  if (is_new) entry->second = code_.new_register();
  return entry->second;
}

flow::Register FunctionLowering::register_of(const Term& term) {
  const Symbol& symbol = module_.symbols[term.symbol];
  if (symbol.kind == SymbolKind::parameter) return piece(term.symbol, 0, 0);
  std::uint32_t number = 0;
  const std::string_view name = module_.text_of(term.range);
  if (symbol.count > 0) std::from_chars(name.data() + symbol.name.size(), name.data() + name.size(), number);
  const auto [entry, is_new] = registers_.try_emplace((std::uint64_t{term.symbol} << 32U) | number);
  if (is_new) entry->second = code_.new_register();
  return entry->second;
}

flow::Register FunctionLowering::special_register(const Term& term) {
  const std::string_view name = module_.text_of(term.range);
  if (name == "WARP_SZ") return code_.constant(32);
  const auto* const query = std::ranges::find(kQueryRegisters, name, &std::pair<std::string_view, flow::Query>::first);
  if (query == kQueryRegisters.end()) return code_.unknown();
  if (query->second == flow::Query::lane_id) return lane();
  const std::string_view selector = module_.text.substr(term.range.end, 2);
  const std::size_t axis = term.selected ? std::string_view("xyz").find(selector.back()) : std::string_view::npos;
  if (axis == std::string_view::npos) return code_.unknown();
  return code_.value({.op = Op::query,
                      .a = code_.constant(static_cast<std::int64_t>(axis)),
                      .immediate = static_cast<int>(query->second)});
}

flow::Register FunctionLowering::value(const Term& term) {
  if (term.kind == TermKind::special_register || module_.text_of(term.range) == "WARP_SZ")
    return special_register(term);
  if (term.kind != TermKind::name) {
    const std::optional<Literal> literal = read_literal(module_.text_of(term.range));
    return literal ? code_.constant(static_cast<std::int64_t>(literal->bits)) : code_.unknown();
  }
  const Symbol* const symbol = module_.symbol_of(term);
  if (symbol == nullptr || term.selected) return code_.unknown();
  if (symbol->is_register()) return symbol->lanes == 1 ? register_of(term) : code_.unknown();
  const std::uint32_t object = owner_.object_of(term.symbol);
  if (object != 0 && symbol->space == "local") add_once(locals_, object);
  return code_.value({.op = Op::address, .immediate = object});
}

std::optional<std::int64_t> FunctionLowering::offset_in(const Operand& address) const {
  if (address.terms.count == 0) return std::nullopt;
  const Term& base = module_.terms_of(address)[0];
  const std::string_view before = trim(module_.text_of({address.range.begin, base.range.begin}));
  if (!before.empty() && before != "[") return std::nullopt;
  return signed_sum(module_.text_of({base.range.end, address.range.end}));
}

flow::Register FunctionLowering::value(const Operand& from) {
  if (from.terms.count == 0) return code_.unknown();
  const Term& first = module_.terms_of(from)[0];
  if (from.kind == OperandKind::negation) return negated(value(first));
  if (from.kind == OperandKind::term || (from.kind == OperandKind::vector && from.terms.count == 1)) {
    if (!contains(module_.text_of({from.range.begin, first.range.begin}), '-')) return value(first);
    return first.kind == TermKind::integer ? code_.binary(Op::subtract, code_.constant(0), value(first))
                                           : code_.mix('-', {value(first)});
  }
  if (from.kind == OperandKind::vector) {
    Registers elements;
    for (const Term& element : module_.terms_of(from)) elements.push_back(value(element));
    return code_.mix(0, elements);
  }
  const std::optional<std::int64_t> offset = offset_in(from);
  if (offset == 0) return value(first);
  return code_.binary(Op::add, value(first), offset ? code_.constant(*offset) : code_.unknown());
}

/// A variable's name serves as a generic address too.
flow::Register FunctionLowering::address(const Operand& from, flow::Space space) {
  const Symbol* const base = from.terms.count > 0 ? module_.symbol_of(module_.terms_of(from)[0]) : nullptr;
  if (space != flow::Space::generic || base == nullptr || base->is_register()) return value(from);
  return code_.value({.op = Op::to_generic, .space = flow_space(base->space), .a = value(from)});
}

void FunctionLowering::set(const Term& term, Register to) {
  const Symbol* const symbol = module_.symbol_of(term);
  if (symbol != nullptr && symbol->is_register()) code_.assign(register_of(term), to);
}

void FunctionLowering::set_all_results(Register to) {
  std::int64_t index = 0;
  for (const Operand& next : module_.operands_of(*now_)) {
    for (const Term& term : module_.terms_of(next)) {
      if (term.access != forms::Access::read) set(term, to == kNone ? code_.unknown() : code_.mix(index++, {to}));
    }
  }
}

FunctionLowering::Registers FunctionLowering::sources() {
  Registers all;
  for (const Operand& next : module_.operands_of(*now_)) {
    if (next.terms.count == 0 || module_.terms_of(next)[0].access != forms::Access::write) all.push_back(value(next));
  }
  return all;
}

}  // namespace clptx::lang::ptx
