#include "languages/ptx/syntax/parser.h"

#include <fmt/core.h>

namespace clptx::lang::ptx {
namespace {

/// Past this many the text is not PTX, and more would tell nobody anything.
constexpr std::size_t kMostSyntaxErrors = 1000;

/// Those that are no modifier as well.
constexpr std::array<std::string_view, 4> kBodyDirectives{".reg", ".loc", ".loc_intermediate", ".pragma"};

}  // namespace

Parser::Parser(Module& module, std::span<const Range> skipped_bodies)
    : module_(module),

      skipped_bodies_(skipped_bodies),
      lexer_(module.text),
      token_(lexer_.next()),
      scopes_(module) {
  for (std::uint32_t symbol = 0; symbol < module.symbols.size(); ++symbol) scopes_.bind(symbol);
}

void Parser::parse() {
  while (token_.kind != TokenKind::end && syntax_errors_ < kMostSyntaxErrors) {
    if (token_.mark == '}') {
      close_block();
    } else if (token_.mark != '{') {
      statement();
    } else if (scopes_.depth() <= kMostNesting) {
      open_block();
    } else {
      fail(token_.range, fmt::format("blocks are nested deeper than the limit of {}", kMostNesting));
      break;
    }
  }
  module_.is_read_whole = token_.kind == TokenKind::end;
  if (module_.is_read_whole && !module_.is_fragment && scopes_.depth() > 1) expected("'}'");
  token_.range.end = static_cast<std::uint32_t>(module_.text.size());
  while (scopes_.depth() > 1) close_block();
  scopes_.close(static_cast<std::uint32_t>(module_.text.size()));
}

bool Parser::fail(Range range, std::string message, std::vector<Fix> fixes) {
  if (++syntax_errors_ == kMostSyntaxErrors) message += "; after this many errors, the rest is not checked";
  module_.findings.emplace_back(kPtxSyntax.finding(range.span(), std::move(message))).fixes = std::move(fixes);
  return false;
}

bool Parser::expected(std::string_view what) {
  if (token_.kind == TokenKind::unterminated) {
    return fail({token_.range.begin, token_.range.begin + 1},
                fmt::format("this {} has no end", text()[0] == '"' ? "string" : "comment"));
  }
  if (previous_end_ > 0 && (token_.kind == TokenKind::end || token_.starts_line))
    return fail({previous_end_ - 1, previous_end_}, fmt::format("expected {}", what));
  return fail(token_.range, fmt::format("expected {}, not '{}'", what, printable(text().substr(0, 40))));
}

bool Parser::expect(char mark) { return accept(mark) || expected(fmt::format("'{}'", mark)); }

bool Parser::end_statement() {
  if (accept(';')) return true;
  if (token_.kind != TokenKind::end && token_.mark != '}' && !at_next_statement()) return expected("',' or ';'");
  const Edit semicolon{.span = Range{previous_end_, previous_end_}.span(), .text = ";"};
  return fail({previous_end_ - 1, previous_end_}, "expected ';'",
              {{.title = "Add ';'", .safe = true, .edits = {semicolon}}});
}

bool Parser::at_next_statement() const {
  if (!token_.starts_line) return false;
  if (token_.kind != TokenKind::name) return token_.kind == TokenKind::dotted || token_.mark == '@';
  return peek().mark == ':' || (forms::form_tables().forms.contains(text()) && scopes_.find(text()) == kNone);
}

/// Skips the rest of a statement, but no brace of a block.
void Parser::recover() {
  for (int braces = 0; token_.kind != TokenKind::end && !at_next_statement() && !accept(';'); advance()) {
    if (token_.mark == '{' && (token_.starts_line || peek().starts_line) && braces == 0) return;
    if (token_.mark == '{') ++braces;
    if (token_.mark != '}' || braces-- > 0) continue;
    const char next = peek().mark;
    if (next != ',' && next != ';' && next != ']') return;
    braces = 0;
  }
}

void Parser::open_block() {
  scopes_.open(token_.range.begin);
  advance();
}

void Parser::close_block() {
  if (scopes_.depth() > 1) {
    scopes_.close(token_.range.end);
  } else if (!module_.is_fragment) {
    fail(token_.range, "this '}' closes no block");
  }
  if (scopes_.depth() == 1 && function_ != kNone) {
    Function& function = module_.functions[std::exchange(function_, kNone)];
    function.range.end = function.body.end = token_.range.end;
    function.is_closed = token_.mark == '}';
    function.statements.count = static_cast<std::uint32_t>(module_.statements.size()) - function.statements.first;
    module_.symbols[function.symbol].declaration = function.range;
  }
  if (token_.mark == '}') advance();
}

void Parser::statement() {
  const Token first = token_;
  Statement statement{.range = first.range,
                      .head = first.range,
                      .operands = {.first = static_cast<std::uint32_t>(module_.operands.size())}};
  if (first.kind == TokenKind::dotted) {
    statement.kind = StatementKind::directive;
    statement.broken = !directive();
  } else if (first.kind == TokenKind::name || first.mark == '@') {
    statement.broken = !instruction(statement);
  } else {
    // A fragment may end the statement that another began.
    if (!module_.is_fragment || first.mark != ';' || previous_end_ > 0) {
      token_.starts_line = false;
      if (first.mark == '#') {
        fail(first.range, "ptxas has no preprocessor; run the file through cpp first");
      } else {
        expected("an instruction or a directive");
      }
    }
    advance();
    while (first.mark == '#' && token_.kind != TokenKind::end && !token_.starts_line) advance();
    if (first.mark != ';' && first.mark != '#') recover();
    return;
  }
  if (statement.broken) {
    if (token_.range.begin == first.range.begin) advance();
    recover();
  }
  statement.range.end = previous_end_;
  module_.statements.push_back(statement);
}

/// The name is the last term.
void Parser::label() {
  Term& term = module_.terms.back();
  term.declares = true;
  term.symbol = add_symbol({.name = module_.text_of(term.range),
                            .kind = SymbolKind::label,
                            .name_range = term.range,
                            .declaration = {term.range.begin, token_.range.end}});
  scopes_.bind(term.symbol);
  advance();
}

bool Parser::instruction(Statement& statement) {
  if (accept('@')) {
    statement.head = {previous_end_, previous_end_};
    accept('!');
    if (!name()) return false;
    statement.guard = static_cast<std::uint32_t>(module_.terms.size() - 1);
    statement.head = {previous_end_, previous_end_};
    if (token_.kind != TokenKind::name) return expected("an instruction");
  }
  const Range opcode = token_.range;
  token_.range.end = lexer_.skip_modifiers();
  statement.head = token_.range;
  advance();
  if (token_.mark == ':' && statement.head.end == opcode.end && statement.guard == kNone) {
    statement.kind = StatementKind::label;
    module_.terms.push_back({.range = opcode});
    label();
    return true;
  }
  // While an instruction is being typed, the next line may be a directive.
  while (token_.kind == TokenKind::dotted && !(token_.starts_line && contains(kBodyDirectives, text()))) {
    statement.head.end = token_.range.end = lexer_.skip_modifiers();
    advance();
  }
  if (!module_.is_fragment && scopes_.depth() == 1)
    return fail(statement.head, "an instruction must be inside a function");
  if (token_.mark == ';' || token_.mark == '}' || token_.kind == TokenKind::end || at_next_statement())
    return end_statement();
  const bool in_call = module_.text_of(opcode) == "call";
  do {
    Operand parsed{.range = token_.range, .terms = {.first = static_cast<std::uint32_t>(module_.terms.size())}};
    const bool well_formed = operand(parsed, in_call);
    parsed.range.end = previous_end_;
    parsed.terms.count = static_cast<std::uint32_t>(module_.terms.size()) - parsed.terms.first;
    if (parsed.range.end > parsed.range.begin) {
      module_.operands.push_back(parsed);
      ++statement.operands.count;
    }
    if (!well_formed) return false;
  } while (accept(','));
  return end_statement();
}

}  // namespace clptx::lang::ptx
