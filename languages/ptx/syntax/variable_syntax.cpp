// The parser's variables, with their types and initial values.

#include <fmt/core.h>

#include "languages/ptx/syntax/parser.h"

namespace clptx::lang::ptx {
namespace {

/// Other types, such as .bf16, exist only in instructions.
bool can_be_declared(const forms::Type& type) {
  return type.kind == forms::TypeKind::opaque || contains(type.registers, type.name);
}

}  // namespace

Site Parser::site() const {
  if (module_.is_fragment) return Site::fragment;
  return scopes_.depth() > 1 ? Site::body : Site::file;
}

bool Parser::skip_parentheses() {
  if (!expect('(')) return false;
  for (int depth = 1; depth > 0; advance()) {
    if (token_.kind == TokenKind::end || token_.mark == ';') return expect(')');
    if (token_.mark == '(') ++depth;
    if (token_.mark == ')') --depth;
  }
  return true;
}

std::uint32_t Parser::add_symbol(const Symbol& symbol) {
  module_.symbols.push_back(symbol);
  return static_cast<std::uint32_t>(module_.symbols.size() - 1);
}

/// Reads a constant. Its value is kNone unless it is one literal below that.
bool Parser::integer(std::uint64_t& value) {
  const Range first = token_.range;
  if (!constant()) return false;
  value = std::min<std::uint64_t>(integer_value(module_.text_of({first.begin, previous_end_})).value_or(kNone), kNone);
  return true;
}

/// The type, or a word that may stand before it.
bool Parser::qualifier(Symbol& symbol, Directive::Role role) {
  const std::string_view word = text();
  const Range range = token_.range;
  take_directive(role);
  if (word == ".align") {
    if (!argument()) return false;
    symbol.alignment = static_cast<std::uint32_t>(module_.arguments.back().value);
    return true;
  }
  if (word == ".attribute") return skip_parentheses();
  if (contains(kStateSpaces, word.substr(0, word.find(':')))) {
    symbol.space = word.substr(1, word.find(':') - 1);
  } else if (word == ".v2" || word == ".v4" || word == ".v8") {
    symbol.lanes = word.back() - '0';
  } else if (const forms::Type* const type = forms::form_tables().type(word.substr(1));
             type && can_be_declared(*type)) {
    symbol.type = type;
  } else if (type && !type->registers.empty()) {
    // The declaration still counts, so that its uses get no errors of their own.
    const std::string holder = fmt::format(".{}", type->registers[0]);
    symbol.type = forms::form_tables().type(type->registers[0]);
    fail(range, fmt::format("nothing can be declared {}; such values are kept in {}", word, holder),
         {{.title = fmt::format("Change to '{}'", holder), .safe = true, .edits = {{range.span(), holder}}}});
  } else if (word != ".ptr") {
    return fail(range, fmt::format("{} is not a type or a state space", word));
  }
  return true;
}

/// .ptr .global .align 16, or .ptr .texref, which describes what a kernel's parameter points to.
bool Parser::pointer_attributes() {
  if (text() == ".ptr") {
    advance();
    const forms::Type* const type =
        token_.kind == TokenKind::dotted ? forms::form_tables().type(text().substr(1)) : nullptr;
    if (contains(kStateSpaces, text()) || (type != nullptr && type->kind == forms::TypeKind::opaque)) advance();
  }
  if (text() != ".align") return true;
  take_directive(Directive::Role::qualifier);
  return argument();
}

bool Parser::qualifiers(Symbol& symbol, Site site) {
  while (token_.kind == TokenKind::dotted && !symbol.type) {
    if (!qualifier(symbol, Directive::Role::qualifier)) return false;
  }
  if (site == Site::kernel_parameter && !pointer_attributes()) return false;
  // What follows the type is wrong, and is read so that the name's uses get no errors of their own.
  const std::size_t before_trailing = module_.directives.size();
  for (Symbol ignored; token_.kind == TokenKind::dotted;) {
    if (qualifier(ignored, Directive::Role::trailing_qualifier)) continue;
    // The syntax error says enough.
    module_.directives.resize(before_trailing);
    return false;
  }
  if (symbol.space.empty()) return expected("a state space");
  return symbol.type != nullptr || expected("a type");
}

/// Adds the term, and the name and count to `symbol`.
bool Parser::declarator(Symbol& symbol) {
  if (token_.kind != TokenKind::name) return expected("a name");
  symbol.name = text();
  symbol.name_range = token_.range;
  symbol.count = 0;
  add_term(symbol.name == "_" ? TermKind::sink : TermKind::name);
  module_.terms.back().declares = true;
  if (accept('<')) {
    const bool unknown = at_constant_name();
    const std::optional<std::uint64_t> count = unknown ? kNone : integer_value(text());
    if (!count) return expected("a count");
    symbol.count = static_cast<std::uint32_t>(std::min<std::uint64_t>(*count, kNone));
    if (!primary(0) || !expect('>')) return false;
  }
  dimensions_.clear();
  symbol.length.reset();
  while (accept('[')) {
    std::uint64_t& size = dimensions_.emplace_back();
    if (!accept(']') && !(integer(size) && expect(']'))) return false;
    symbol.length = std::min<std::uint64_t>(symbol.length.value_or(1) * size, kNone);
  }
  symbol.declaration.end = previous_end_;
  return true;
}

bool Parser::variables(std::uint32_t begin, bool external) {
  Symbol symbol{.declaration = {begin, begin}};
  if (!qualifiers(symbol, site())) return false;
  symbol.kind = symbol.space == "reg" ? SymbolKind::reg : SymbolKind::variable;
  do {
    const std::size_t term = module_.terms.size();
    if (!declarator(symbol)) return false;
    std::uint32_t index = symbol.count == 0 ? scopes_.find_here(symbol.name) : kNone;
    const bool redeclares = index != kNone && module_.symbols[index].kind == SymbolKind::variable &&
                            (external || module_.text_of(module_.symbols[index].declaration).starts_with(".extern"));
    if (!redeclares) scopes_.bind(index = add_symbol(symbol));
    module_.terms[term].symbol = index;
    module_.declarations.push_back({.symbol = symbol, .site = site(), .is_external = external});
    if (accept('=') && !initial_value(module_.declarations.back())) return false;
  } while (accept(','));
  return end_statement();
}

/// After the equals sign.
bool Parser::initial_value(Declaration& declaration) {
  declaration.has_initializer = true;
  if (declaration.symbol.type->kind == forms::TypeKind::opaque) {
    // A sampler's fields are not names of the module.
    while (token_.kind != TokenKind::end && token_.mark != ';') advance();
    return true;
  }
  declaration.initializer = static_cast<std::uint32_t>(module_.initializers.size());
  declaration.dimensions = dimensions_;
  if (declaration.symbol.lanes > 1) declaration.dimensions.push_back(declaration.symbol.lanes);
  in_initializer_ = true;
  const bool well_formed = initializer(0);
  in_initializer_ = false;
  return well_formed;
}

bool Parser::initializer(std::size_t depth) {
  const std::size_t index = module_.initializers.size();
  const auto first_term = static_cast<std::uint32_t>(module_.terms.size());
  module_.initializers.push_back({.first_token = token_.range, .is_list = token_.mark == '{'});
  const bool is_list = depth <= kMostNesting && accept('{');
  if (!is_list && !constant(depth)) return false;
  for (bool more = is_list && token_.mark != '}'; more; more = accept(',')) {
    ++module_.initializers[index].elements;
    if (!initializer(depth + 1)) return false;
  }
  Initializer& read = module_.initializers[index];
  read.range = {read.first_token.begin, previous_end_};
  read.terms = {first_term, static_cast<std::uint32_t>(module_.terms.size()) - first_term};
  return !is_list || expect('}');
}

}  // namespace clptx::lang::ptx
