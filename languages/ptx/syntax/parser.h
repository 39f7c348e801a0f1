// Fills a module's statements, operands, terms, scopes and symbols, and reports syntax errors and faulty names.
// A method that returns false has reported an error, and its caller gives up on the statement.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "languages/ptx/checks/declaration_check.h"
#include "languages/ptx/syntax/lexer.h"
#include "languages/ptx/syntax/module.h"
#include "languages/ptx/syntax/scopes.h"

namespace clptx::lang::ptx {

/// Of blocks, and of parentheses and braces in expressions.
inline constexpr std::size_t kMostNesting = 256;

inline constexpr std::array<std::string_view, 8> kStateSpaces{".reg",   ".sreg",  ".const",  ".global",
                                                              ".local", ".param", ".shared", ".tex"};

class Parser {
 public:
  /// The symbols that the module already has are a fragment's outside operands.
  Parser(Module& module, bool fragment, std::span<const Range> passed_over = {});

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
  void report_unresolved();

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
  bool address();
  bool named_operand(Operand& operand);
  bool operand(Operand& operand, bool in_call);

  // directives.cpp
  bool directive();
  bool header_directive(std::string_view word);
  bool pragma();
  bool section();
  bool name_list();
  void skip_line_directive();
  bool skip_newer_directive();

  // variable_syntax.cpp
  [[nodiscard]] Site site() const;
  bool skip_parentheses();
  std::uint32_t add_symbol(const Symbol& symbol);
  bool integer(std::uint64_t& value);
  bool alignment(std::uint32_t& value);
  bool leading_qualifier(Symbol& symbol);
  bool pointer_attributes();
  bool qualifiers(Symbol& symbol, Site site);
  bool declarator(Symbol& symbol);
  bool variables(std::uint32_t begin, bool external);
  bool initial_value(const Symbol& symbol, bool external);
  bool initializer(const Symbol& symbol, std::size_t depth, bool& fits);

  // function_syntax.cpp
  bool parameters(Slice& slice, Site site, bool are_results);
  bool tuning(const Function& function, SymbolKind kind);
  bool signature(Function& function, SymbolKind kind);
  void check_function(const Function& function, SymbolKind kind, bool external, bool has_body);
  bool function(SymbolKind kind, std::uint32_t begin, bool external);

  Module& module_;
  bool fragment_;
  std::span<const Range> passed_over_;
  Lexer lexer_;
  Token token_;
  std::uint32_t previous_end_ = 0;
  Names names_;
  /// The function whose body is open.
  std::uint32_t function_ = kNone;
  std::size_t syntax_errors_ = 0;
  bool in_initializer_ = false;
  /// Of the last declarator, outermost first, counted as Symbol::length is.
  std::vector<std::uint64_t> dimensions_;
};

}  // namespace clptx::lang::ptx
