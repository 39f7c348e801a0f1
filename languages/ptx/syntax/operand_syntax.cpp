// The parser's operands and constant expressions.

#include <fmt/core.h>

#include "languages/ptx/syntax/parser.h"

namespace clptx::lang::ptx {
namespace {

constexpr std::string_view kWarpSize = "WARP_SZ";

bool is_one_of(char mark, std::string_view marks) { return mark != 0 && contains(marks, mark); }

bool is_vector(const Module& module, const Term& term) {
  if (term.kind == TermKind::special_register)
    return forms::form_tables().special_register(module.text_of(term.range))->vector;
  return term.symbol != kNone && module.symbols[term.symbol].lanes > 1;
}

}  // namespace

std::uint32_t Parser::add_term(TermKind kind) {
  module_.terms.push_back({.range = token_.range, .kind = kind});
  advance();
  return static_cast<std::uint32_t>(module_.terms.size() - 1);
}

bool Parser::name() {
  if (token_.kind != TokenKind::name || at_next_statement()) return expected("a name");
  if (text() == "_") {
    add_term(TermKind::sink);
  } else {
    scopes_.resolve(add_term(TermKind::name));
  }
  return true;
}

bool Parser::selected_name() {
  if (!name()) return false;
  if (token_.kind == TokenKind::dotted && !token_.starts_line) {
    Term& term = module_.terms.back();
    term.selected = true;
    if (is_vector(module_, term) && (text().size() != 2 || !is_one_of(text()[1], "xyzwrgba")))
      return fail(token_.range, fmt::format("{} is no component; PTX has .x, .y, .z and .w, one at a time", text()));
    advance();
  }
  return true;
}

/// In a fragment, an outside operand that may stand for a number.
bool Parser::at_constant_name() const {
  if (token_.kind != TokenKind::name) return false;
  if (text() == kWarpSize) return true;
  if (!module_.is_fragment) return false;
  const std::uint32_t index = scopes_.find(text());
  if (index == kNone) return false;
  const Symbol& symbol = module_.symbols[index];
  return symbol.kind == SymbolKind::constant || (symbol.kind == SymbolKind::reg && symbol.type == nullptr);
}

bool Parser::literal() {
  if (const std::optional<Literal> number = read_literal(text())) {
    add_term(number->kind);
    return true;
  }
  const std::string_view bare = text().substr(0, text().size() - 1);
  const TermKind kind = read_literal(bare).value_or(Literal{.kind = TermKind::name}).kind;
  const char suffix = text().back();
  if ((kind == TermKind::double_float && is_one_of(suffix, "fF")) || (kind == TermKind::integer && suffix == 'u')) {
    const std::string repaired = std::string(bare) + (suffix == 'u' ? "U" : "");
    const Edit edit{.span = token_.range.span(), .text = repaired};
    return fail(token_.range, fmt::format("PTX has no suffix '{}'; write {}", suffix, repaired),
                {{.title = fmt::format("Change to '{}'", repaired), .safe = true, .edits = {edit}}});
  }
  return fail(token_.range, fmt::format("'{}' is not a number that PTX can read", text().substr(0, 40)));
}

/// Precedence does not bear on whether an expression is well formed, so every binary operator is alike here.
bool Parser::accept_operator() {
  const char first = token_.mark;
  if (!is_one_of(first, "+-*/%<>=!&|^?:")) return false;
  advance();
  const bool doubled = is_one_of(first, "<>&|") && token_.mark == first;
  if (token_.range.begin == previous_end_ && (doubled || (token_.mark == '=' && is_one_of(first, "<>=!")))) advance();
  return true;
}

bool Parser::constant(std::size_t depth) {
  do {
    if (!primary(depth)) return false;
  } while (accept_operator());
  return true;
}

bool Parser::primary(std::size_t depth) {
  if (depth > kMostNesting)
    return fail(token_.range, fmt::format("parentheses are nested deeper than the limit of {}", kMostNesting));
  const Range start = token_.range;
  while (is_one_of(token_.mark, "+-!~")) advance();
  if (accept('(')) {
    if (text() != ".s64" && text() != ".u64") return constant(depth + 1) && expect(')');
    advance();
    return expect(')') && primary(depth + 1);
  }
  if (token_.kind == TokenKind::number) {
    if (!literal()) return false;
    const Term& term = module_.terms.back();
    if (term.kind == TermKind::single_float && start.begin < term.range.begin)
      return fail({start.begin, term.range.end}, "a 0f constant takes no sign; set its top bit instead");
  } else if (text() == kWarpSize) {
    add_term(TermKind::integer);
  } else if (in_initializer_ && text() == "generic" && peek().mark == '(') {
    advance();
  } else if (at_constant_name() || (in_initializer_ && token_.kind == TokenKind::name)) {
    if (!name()) return false;
  } else {
    return expected("a constant");
  }
  // generic(x), or a mask such as 0xff00(x).
  return !in_initializer_ || !accept('(') || (constant(depth + 1) && expect(')'));
}

/// After the opening bracket.
bool Parser::elements(char close) {
  if (close == ')' && accept(close)) return true;
  do {
    const std::size_t first = module_.terms.size();
    const bool is_name = token_.kind == TokenKind::name && !at_constant_name();
    if (!(is_name ? selected_name() : constant())) return false;
    // The first term stands for an element such as 1 << 4, so that elements can be counted.
    const auto rest = module_.terms.begin() + static_cast<std::ptrdiff_t>(first + 1);
    if (std::all_of(rest, module_.terms.end(), [](const Term& term) { return term.kind != TermKind::name; }))
      module_.terms.erase(rest, module_.terms.end());
  } while (accept(','));
  return expect(close);
}

bool Parser::address_part(OperandKind& kind) {
  if (accept('{')) {
    kind = OperandKind::vector;
    return elements('}');
  }
  const std::size_t first = module_.terms.size();
  if (token_.kind == TokenKind::name && !at_constant_name()) {
    if (!name()) return false;
    if (token_.mark == '-') {
      const Edit plus{.span = token_.range.span(), .text = "+-"};
      return fail(token_.range, "a negative offset is written '+-'",
                  {{.title = "Change to '+-'", .safe = true, .edits = {plus}}});
    }
    if (accept('+') && !constant()) return false;
  } else if (!constant()) {
    return false;
  }
  if (module_.terms.size() > first + 1) kind = OperandKind::expression;
  return true;
}

/// After the opening bracket. The address of a texture or a tensor has several parts.
bool Parser::address() {
  bool has_parts = false;
  do {
    Operand part{.range = token_.range, .terms = {.first = static_cast<std::uint32_t>(module_.terms.size())}};
    if (!address_part(part.kind)) return false;
    part.range.end = previous_end_;
    part.terms.count = static_cast<std::uint32_t>(module_.terms.size()) - part.terms.first;
    has_parts = has_parts || token_.mark == ',' || part.kind == OperandKind::vector;
    if (has_parts) module_.address_parts.push_back(part);
  } while (accept(','));
  if (!expect(']')) return false;
  if (text() == ".unified") advance();
  return true;
}

bool Parser::named_operand(Operand& operand) {
  if (!selected_name()) return false;
  if (accept('|')) {
    operand.kind = OperandKind::pair;
    return name();
  }
  if (accept('[')) {
    operand.kind = OperandKind::address;
    return address();
  }
  if (!accept('+')) return true;
  operand.kind = OperandKind::expression;
  return constant();
}

bool Parser::operand(Operand& operand, bool in_call) {
  if (token_.kind == TokenKind::name && at_next_statement()) return expected("an operand");
  if (token_.kind == TokenKind::name && (!at_constant_name() || peek().mark == '|' || peek().kind == TokenKind::dotted))
    return named_operand(operand);
  if (accept('[')) {
    operand.kind = OperandKind::address;
    return address();
  }
  if (accept('{')) {
    operand.kind = OperandKind::vector;
    if (!elements('}')) return false;
    if (!accept('|')) return true;
    operand.kind = OperandKind::pair;
    return name();
  }
  if (in_call && accept('(')) {
    operand.kind = OperandKind::list;
    return elements(')');
  }
  if (is_one_of(token_.mark, "!-") && peek().kind == TokenKind::name && module_.text_of(peek().range) != kWarpSize) {
    if (token_.mark == '!') operand.kind = OperandKind::negation;
    advance();
    if (!at_constant_name()) return selected_name();
  }
  if (token_.kind != TokenKind::number && token_.kind != TokenKind::name && !is_one_of(token_.mark, "+-!~("))
    return expected("an operand");
  const bool is_plain = !is_one_of(token_.mark, "!~(");
  if (!constant()) return false;
  if (!is_plain || module_.terms.size() > operand.terms.first + 1) operand.kind = OperandKind::expression;
  return true;
}

}  // namespace clptx::lang::ptx
