// The parser's functions, kernels and prototypes, up to their bodies.

#include "languages/ptx/syntax/parser.h"
#include "languages/ptx/syntax/tunings.h"

namespace clptx::lang::ptx {
namespace {

/// A function may be declared inside another, though not defined.
bool has_body_ahead(Lexer lexer) {
  Token token = lexer.next();
  while (token.kind != TokenKind::end && token.mark != '{' && token.mark != ';') token = lexer.next();
  return token.mark != ';';
}

}  // namespace

/// Adds the symbols, but does not bind them.
bool Parser::parameters(Slice& slice, Site site, bool are_results) {
  slice.first = static_cast<std::uint32_t>(module_.symbols.size());
  if (!accept('(') || accept(')')) return true;
  do {
    owner_ = token_.range.begin;
    Symbol symbol{.kind = SymbolKind::parameter, .is_result = are_results, .declaration = token_.range};
    if (!qualifiers(symbol, site)) return false;
    const std::size_t term = module_.terms.size();
    if (!declarator(symbol)) return false;
    const std::uint32_t index = add_symbol(symbol);
    if (symbol.name != "_") module_.terms[term].symbol = index;
    ++slice.count;
  } while (accept(','));
  return expect(')');
}

bool Parser::tunings(Function& function) {
  function.tunings.first = static_cast<std::uint32_t>(module_.directives.size());
  while (token_.kind == TokenKind::dotted) {
    if (text() == ".pragma") {
      if (!pragma()) return false;
      continue;
    }
    if (text() == ".language") {
      take_directive(Directive::Role::head);
      do {
        if (token_.kind != TokenKind::string && token_.kind != TokenKind::number) return expected("a language");
        advance();
      } while (accept(','));
      continue;
    }
    if (skip_newer_directive()) continue;
    const auto* const known = std::ranges::find(kTunings, text(), &Tuning::word);
    if (known == kTunings.end()) return true;
    take_directive(Directive::Role::tuning);
    function.tunings.count = static_cast<std::uint32_t>(module_.directives.size()) - function.tunings.first;
    for (int i = 0; i < known->most_numbers && (i == 0 || accept(',')); ++i) {
      if (!argument()) return false;
    }
  }
  return true;
}

/// From the results to the last directive before the body.
bool Parser::signature(Function& function, SymbolKind kind) {
  if (text() == ".attribute") {
    advance();
    if (!skip_parentheses()) return false;
  }
  if (kind != SymbolKind::kernel && !parameters(function.results, Site::function_parameter, true)) return false;
  if (token_.kind != TokenKind::name) return expected("a name");
  if (kind == SymbolKind::label) {
    const bool labelled = !module_.statements.empty() && module_.statements.back().kind == StatementKind::label;
    if (!labelled) return fail(token_.range, ".callprototype needs a label");
    function.symbol = module_.term_at(module_.statements.back().head.begin)->symbol;
    advance();
  } else {
    const Symbol symbol{.name = text(), .kind = kind, .name_range = token_.range, .declaration = function.range};
    function.symbol = scopes_.find_here(symbol.name);
    const Symbol* const earlier = function.symbol == kNone ? nullptr : &module_.symbols[function.symbol];
    if (earlier && earlier->kind == kind && module_.functions[earlier->function].body.end == 0) {
      module_.symbols[function.symbol].name_range = symbol.name_range;
    } else {
      scopes_.bind(function.symbol = add_symbol(symbol));
    }
    Term& term = module_.terms[add_term(TermKind::name)];
    term.symbol = function.symbol;
    term.declares = true;
  }
  const Site site = kind == SymbolKind::kernel ? Site::kernel_parameter : Site::function_parameter;
  if (!parameters(function.parameters, site, false) || !tunings(function)) return false;
  const bool is_stray = !token_.starts_line && token_.kind != TokenKind::dotted && token_.kind != TokenKind::end;
  return !is_stray || token_.mark == '{' || token_.mark == ';' || expected("'{' or ';'");
}

bool Parser::function(SymbolKind kind, std::uint32_t begin) {
  if (kind != SymbolKind::label && site() == Site::body && has_body_ahead(lexer_)) {
    fail(token_.range, "a function cannot be inside another; a '}' is missing above");
    const Token directive = std::exchange(token_, Token{.range = {begin, begin}});
    while (scopes_.depth() > 1) close_block();
    token_ = directive;
  }
  advance();
  Function function{.range = {begin, begin}};
  function.broken = !signature(function, kind);
  // The body of a function with a faulty header is still worth checking.
  while (function.broken && token_.kind != TokenKind::end && token_.mark != '{' && token_.mark != ';') advance();
  if (function.symbol == kNone) return false;
  const bool has_body = token_.mark == '{' && kind != SymbolKind::label && scopes_.depth() == 1;

  scopes_.open(begin);
  for (const Slice slice : {function.results, function.parameters}) {
    for (std::uint32_t symbol = slice.first; symbol < slice.first + slice.count; ++symbol) {
      if (module_.symbols[symbol].name != "_") scopes_.bind(symbol);
    }
  }
  const bool ended = has_body || accept(';') || token_.kind == TokenKind::dotted || token_.kind == TokenKind::end;
  function.range.end = previous_end_;
  Symbol& symbol = module_.symbols[function.symbol];
  function.name = symbol.name_range;
  function.earlier = std::exchange(symbol.function, module_.functions.size());
  symbol.declaration.end = previous_end_;
  if (has_body) {
    function_ = symbol.function;
    function.body = token_.range;
    // This directive's own statement is not added yet.
    function.statements.first = static_cast<std::uint32_t>(module_.statements.size() + 1);
    const auto passed = std::ranges::lower_bound(skipped_bodies_, token_.range.begin, {}, &Range::begin);
    if (passed != skipped_bodies_.end() && passed->begin == token_.range.begin) lexer_.move_to(passed->end - 1);
    advance();
  } else {
    scopes_.close(previous_end_);
  }
  module_.functions.push_back(function);
  return ended || expected("'{' or ';'");
}

}  // namespace clptx::lang::ptx
