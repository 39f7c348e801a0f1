// Fills a module's arrays, and reports syntax errors.
// A method that returns false has reported an error, and its caller gives up on the statement.
#pragma once

#include <string>
#include <string_view>

#include "languages/ptx/syntax/lexer.h"
#include "languages/ptx/syntax/scopes.h"

namespace clptx::lang::ptx {

/// Of blocks, and of parentheses and braces in expressions.
inline constexpr std::size_t kMostNesting = 256;

class Parser {
 public:
  /// The symbols that the module already has are a fragment's outside operands.
  explicit Parser(Module& module, std::span<const Range> skipped_bodies = {});

  void parse();

 private:
  // parser.cpp: tokens, blocks and statements.
  void advance() {
    previous_end_ = token_.range.end;
    lexer_.read(token_);
  }
  bool accept(char mark) {
    if (token_.mark != mark) return false;
    advance();
    return true;
  }
  [[nodiscard]] std::string_view text() const { return module_.text_of(token_.range); }
  [[nodiscard]] Token peek() const { return Lexer(lexer_).next(); }
  bool expect(char mark);
  bool expected(std::string_view what);
  bool fail(Range range, std::string message, std::vector<Fix> fixes = {});
  [[nodiscard]] bool at_next_statement() const;
  void recover();
  bool end_statement();
  void open_block();
  void close_block();
  void statement();
  void label();
  bool instruction(Statement& statement);

  // operand_syntax.cpp
  std::uint32_t add_term(TermKind kind);
  bool name();
  bool selected_name();
  [[nodiscard]] bool at_constant_name() const;
  bool literal();
  bool accept_operator();
  bool constant(std::size_t depth = 0);
  bool primary(std::size_t depth);
  bool elements(char close);
  bool address_part(OperandKind& kind);
  bool address();
  bool named_operand(Operand& operand);
  bool operand(Operand& operand, bool in_call);

  // directives.cpp
  bool directive();
  void take_directive(Directive::Role role);
  bool argument();
  bool header_directive(std::string_view word);
  bool pragma();
  bool section();
  bool source_section();
  bool name_list();
  void skip_line_directive();
  bool skip_newer_directive();

  // variable_syntax.cpp
  [[nodiscard]] Site site() const;
  bool skip_parentheses();
  std::uint32_t add_symbol(const Symbol& symbol);
  bool integer(std::uint64_t& value);
  bool qualifier(Symbol& symbol, Directive::Role role);
  bool pointer_attributes();
  bool qualifiers(Symbol& symbol, Site site);
  bool declarator(Symbol& symbol);
  bool variables(std::uint32_t begin, bool external);
  bool initial_value(Declaration& declaration);
  bool initializer(std::size_t depth);

  // function_syntax.cpp
  bool parameters(Slice& slice, Site site, bool are_results);
  bool tunings(Function& function);
  bool signature(Function& function, SymbolKind kind);

  bool function(SymbolKind kind, std::uint32_t begin);

  Module& module_;

  std::span<const Range> skipped_bodies_;
  Lexer lexer_;
  Token token_;
  std::uint32_t previous_end_ = 0;
  Scopes scopes_;
  /// The function whose body is open.
  std::uint32_t function_ = kNone;
  /// Where the directive, or the parameter, that is being read begins.
  std::uint32_t owner_ = 0;
  std::size_t syntax_errors_ = 0;
  bool in_initializer_ = false;
  /// Of the last declarator, outermost first, counted as Symbol::length is.
  std::vector<std::uint64_t> dimensions_;
};

}  // namespace clptx::lang::ptx
