// The parser's variables, with their types and initial values.

#include <fmt/core.h>

#include <bit>

#include "languages/ptx/syntax/parser.h"
#include "support/text.h"

namespace clptx::lang::ptx {
namespace {

/// Other types, such as .bf16, exist only in instructions.
bool can_be_declared(const forms::Type& type) {
  return type.kind == forms::TypeKind::opaque || contains(type.registers, type.name);
}

}  // namespace

Site Parser::site() const {
  if (fragment_) return Site::fragment;
  return names_.depth() > 1 ? Site::body : Site::file;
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

/// After .align.
bool Parser::alignment(std::uint32_t& value) {
  const Range range = token_.range;
  std::uint64_t stated = 0;
  if (!integer(stated)) return false;
  value = static_cast<std::uint32_t>(stated);
  if (value != kNone && !std::has_single_bit(value))
    report_declaration(module_, range, "an alignment must be a power of two");
  return true;
}

/// The type, or a word that may stand before it.
bool Parser::leading_qualifier(Symbol& symbol) {
  const std::string_view word = text();
  const Range range = token_.range;
  advance();
  if (word == ".align") return alignment(symbol.alignment);
  if (word == ".attribute") return skip_parentheses();
  if (contains(kStateSpaces, word.substr(0, word.find(':')))) {
    if (!symbol.space.empty()) report_declaration(module_, range, "a variable has one state space");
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
  advance();
  std::uint32_t of_target = 0;
  return alignment(of_target);
}

bool Parser::qualifiers(Symbol& symbol, Site site) {
  while (token_.kind == TokenKind::dotted && !symbol.type) {
    if (!leading_qualifier(symbol)) return false;
  }
  if (site == Site::kernel_parameter && !pointer_attributes()) return false;
  if (token_.kind == TokenKind::dotted) {
    const Range late = token_.range;
    const bool is_pointer = text() == ".ptr";
    // It is read all the same, so that the name's uses get no errors of their own.
    for (Symbol ignored; token_.kind == TokenKind::dotted;) {
      if (!leading_qualifier(ignored)) return false;
    }
    report_declaration(module_, late,
                       is_pointer ? "only a kernel's parameter can have .ptr"
                                  : fmt::format("{} cannot follow the type", module_.text_of(late)));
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
    std::uint32_t index = symbol.count == 0 ? names_.find_here(symbol.name) : kNone;
    const bool redeclares = index != kNone && module_.symbols[index].kind == SymbolKind::variable &&
                            (external || module_.text_of(module_.symbols[index].declaration).starts_with(".extern"));
    if (!redeclares) names_.bind(index = add_symbol(symbol));
    module_.terms[term].symbol = index;
    check_declaration(module_, symbol, site(), true);
    if (!external && token_.mark != '=' && symbol.length == 0)
      report_declaration(module_, symbol.name_range,
                         "only an array that is .extern or has an initial value can be without a size");
    if (accept('=') && !initial_value(symbol, external)) return false;
  } while (accept(','));
  return end_statement();
}

/// After the equals sign.
bool Parser::initial_value(const Symbol& symbol, bool external) {
  if (symbol.type->kind == forms::TypeKind::opaque) {
    // A sampler's fields are not names of the module.
    while (token_.kind != TokenKind::end && token_.mark != ';') advance();
    return true;
  }
  if (symbol.lanes > 1) dimensions_.push_back(symbol.lanes);
  bool fits = check_initialized(module_, symbol, external);
  in_initializer_ = true;
  const bool well_formed = initializer(symbol, 0, fits);
  in_initializer_ = false;
  return well_formed;
}

/// Only the first value that does not fit is reported, since a table may have thousands like it.
bool Parser::initializer(const Symbol& symbol, std::size_t depth, bool& fits) {
  const std::uint32_t begin = token_.range.begin;
  const auto misfit = [&](Range range, std::string_view what) {
    if (std::exchange(fits, false))
      report_declaration(module_, range, fmt::format("here '{}' takes {}", symbol.name, what));
  };
  const bool is_list = depth < dimensions_.size();
  if (is_list != (token_.mark == '{')) misfit(token_.range, is_list ? "values in braces" : "one value without braces");
  if (depth > kMostNesting || !accept('{')) {
    const std::size_t first = module_.terms.size();
    if (!constant(depth)) return false;
    fits =
        fits && check_initial_value(module_, symbol, {begin, previous_end_}, std::span(module_.terms).subspan(first));
    return true;
  }
  std::uint64_t count = 0;
  for (; count == 0 ? token_.mark != '}' : accept(','); ++count) {
    if (!initializer(symbol, depth + 1, fits)) return false;
  }
  const std::uint64_t size = is_list ? dimensions_[depth] : 0;
  const bool is_vector = symbol.lanes > 1 && depth + 1 == dimensions_.size();
  if (size > 0 && (is_vector ? count != size : count > size))
    misfit({begin, begin + 1}, fmt::format("{}, not {}", counted(size, "value"), count));
  return expect('}');
}

}  // namespace clptx::lang::ptx
