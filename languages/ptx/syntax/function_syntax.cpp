// The parser's functions, kernels and prototypes, up to their bodies.

#include <fmt/core.h>

#include "languages/ptx/checks/requirements.h"
#include "languages/ptx/syntax/parser.h"
#include "support/text.h"

namespace clptx::lang::ptx {
namespace {

/// A directive between the parameters and the body.
struct Tuning {
  std::string_view word;
  bool is_for_kernel = true;
  int most_numbers = 0;
  bool takes_zero = false;
  /// One that cannot stand beside it.
  std::string_view rival;
};

constexpr std::array<Tuning, 12> kTunings{{
    {.word = ".maxnreg", .most_numbers = 1},
    {.word = ".maxntid", .most_numbers = 3, .rival = ".reqntid"},
    {.word = ".reqntid", .most_numbers = 3, .rival = ".maxntid"},
    {.word = ".minnctapersm", .most_numbers = 1},
    {.word = ".maxnctapersm", .most_numbers = 1},
    {.word = ".reqnctapercluster", .most_numbers = 3, .takes_zero = true, .rival = ".maxclusterrank"},
    {.word = ".maxclusterrank", .most_numbers = 1, .takes_zero = true, .rival = ".reqnctapercluster"},
    {.word = ".explicitcluster"},
    {.word = ".blocksareclusters"},
    {.word = ".noreturn", .is_for_kernel = false},
    {.word = ".abi_preserve", .is_for_kernel = false, .most_numbers = 1, .takes_zero = true},
    {.word = ".abi_preserve_control", .is_for_kernel = false, .most_numbers = 1, .takes_zero = true},
}};

/// Empty if the directive may stand there.
std::string tuning_fault(const Tuning& tuning, const Function& function, SymbolKind kind, const forms::Words& earlier) {
  if (tuning.is_for_kernel != (kind == SymbolKind::kernel))
    return fmt::format("{} is only for {}", tuning.word, tuning.is_for_kernel ? ".entry" : ".func");
  if (contains(earlier, tuning.rival)) return fmt::format("{} cannot stand beside {}", tuning.word, tuning.rival);
  return tuning.word == ".noreturn" && function.results.count > 0 ? "a function with a result cannot be .noreturn" : "";
}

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

bool Parser::tuning(const Function& function, SymbolKind kind) {
  forms::Words seen;
  while (token_.kind == TokenKind::dotted) {
    if (text() == ".pragma") {
      if (!pragma()) return false;
      continue;
    }
    if (skip_newer_directive()) continue;
    const auto* const known = std::ranges::find(kTunings, text(), &Tuning::word);
    if (known == kTunings.end()) return true;
    check_directive(module_, token_.range);
    if (std::string fault = tuning_fault(*known, function, kind, seen); !fault.empty())
      report_declaration(module_, token_.range, std::move(fault));
    if (!contains(seen, known->word)) seen.push_back(known->word);
    advance();
    for (int i = 0; i < known->most_numbers && (i == 0 || accept(',')); ++i) {
      const Range number = token_.range;
      std::uint64_t value = 0;
      if (!integer(value)) return false;
      if (value == 0 && !known->takes_zero)
        report_declaration(module_, number, fmt::format("{} cannot be 0", known->word));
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
    function.symbol = names_.find_here(symbol.name);
    const Symbol* const earlier = function.symbol == kNone ? nullptr : &module_.symbols[function.symbol];
    if (earlier && earlier->kind == kind && module_.functions[earlier->function].body.end == 0) {
      module_.symbols[function.symbol].name_range = symbol.name_range;
    } else {
      names_.bind(function.symbol = add_symbol(symbol));
    }
    Term& term = module_.terms[add_term(TermKind::name)];
    term.symbol = function.symbol;
    term.declares = true;
  }
  const Site site = kind == SymbolKind::kernel ? Site::kernel_parameter : Site::function_parameter;
  if (!parameters(function.parameters, site, false) || !tuning(function, kind)) return false;
  const bool is_stray = !token_.starts_line && token_.kind != TokenKind::dotted && token_.kind != TokenKind::end;
  return !is_stray || token_.mark == '{' || token_.mark == ';' || expected("'{' or ';'");
}

/// For a header that parses, before the symbol is pointed at it.
void Parser::check_function(const Function& function, SymbolKind kind, bool external, bool has_body) {
  const Site site = kind == SymbolKind::kernel ? Site::kernel_parameter : Site::function_parameter;
  for (const Slice slice : {function.results, function.parameters}) {
    for (const Symbol& parameter : module_.symbols_in(slice)) {
      check_declaration(module_, parameter, site, has_body);
      if (kind == SymbolKind::kernel && parameter.length == 0)
        report_declaration(module_, parameter.name_range, "an array that is a kernel's parameter needs a size");
    }
  }
  const Symbol& symbol = module_.symbols[function.symbol];
  const Function* const earlier = symbol.function == kNone ? nullptr : &module_.functions[symbol.function];
  const bool was_external = earlier != nullptr && module_.text_of(earlier->range).starts_with(".extern");
  if (has_body && (external || was_external)) {
    report_declaration(module_, symbol.name_range, "a function that is declared .extern cannot have a body");
  } else if (earlier) {
    check_same_signature(module_, *earlier, function, symbol.name_range);
  }
}

bool Parser::function(SymbolKind kind, std::uint32_t begin, bool external) {
  if (kind != SymbolKind::label && site() == Site::body && has_body_ahead(lexer_)) {
    fail(token_.range, "a function cannot be inside another; a '}' is missing above");
    const Token directive = std::exchange(token_, Token{.range = {begin, begin}});
    while (names_.depth() > 1) close_block();
    token_ = directive;
  }
  advance();
  Function function{.range = {begin, begin}};
  const bool well_formed = signature(function, kind);
  // The body of a function with a faulty header is still worth checking.
  while (!well_formed && token_.kind != TokenKind::end && token_.mark != '{' && token_.mark != ';') advance();
  if (function.symbol == kNone) return false;
  const bool has_body = token_.mark == '{' && kind != SymbolKind::label && names_.depth() == 1;
  if (well_formed) check_function(function, kind, external, has_body);
  names_.open(begin);
  for (const Slice slice : {function.results, function.parameters}) {
    for (std::uint32_t symbol = slice.first; symbol < slice.first + slice.count; ++symbol) {
      if (module_.symbols[symbol].name != "_") names_.bind(symbol);
    }
  }
  const bool ended = has_body || accept(';') || token_.kind == TokenKind::dotted || token_.kind == TokenKind::end;
  function.range.end = previous_end_;
  Symbol& symbol = module_.symbols[function.symbol];
  symbol.function = static_cast<std::uint32_t>(module_.functions.size());
  symbol.declaration.end = previous_end_;
  if (has_body) {
    function_ = symbol.function;
    function.body = token_.range;
    // This directive's own statement is not added yet.
    function.statements.first = static_cast<std::uint32_t>(module_.statements.size() + 1);
    const auto passed = std::ranges::lower_bound(passed_over_, token_.range.begin, {}, &Range::begin);
    if (passed != passed_over_.end() && passed->begin == token_.range.begin) lexer_.move_to(passed->end - 1);
    advance();
  } else {
    names_.close(previous_end_);
  }
  module_.functions.push_back(function);
  return ended || expected("'{' or ';'");
}

}  // namespace clptx::lang::ptx
