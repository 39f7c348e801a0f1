// Follows the tokens on their way to Clang's parser, to know what the grammar allows next. The parser knows that too,
// but cannot be asked, and it is too late to change a token that it has seen.
#pragma once

#include <clang/Lex/Token.h>

#include <vector>

namespace clptx::lang::compiler::worker {

enum class Keyword : std::uint8_t { none, qualifier, type, statement };

Keyword keyword_of(const clang::Token& token);

class TokenContext {
 public:
  /// What the innermost brackets hold.
  enum class Place : std::uint8_t {
    file,
    block,
    record,
    enumeration,
    parameters,
    for_header,
    /// As in `float (*rows)[4]`.
    declarator,
    /// An expression or a cast.
    parentheses,
    arguments,
    /// An argument that must be a type, as that of `vec_type_hint`.
    type_argument,
    initialiser,
    subscript,
    attribute,
    attribute_list,
  };

  /// How far the present declaration, statement or argument has come.
  enum class Phase : std::uint8_t { start, qualified, typed, declared, expression };

  struct Level {
    Place place = Place::file;
    Phase phase = Phase::start;
    /// The token before the opening bracket.
    clang::tok::TokenKind opener = clang::tok::unknown;
    bool is_declaration = false;
    /// The expression must be a constant.
    bool is_constant = false;
    /// The first token of the statement, and how many have followed.
    clang::tok::TokenKind first = clang::tok::unknown;
    unsigned length = 0;
    /// `struct`, `union` or `enum`, until the tag or the body has been read.
    clang::tok::TokenKind tag_keyword = clang::tok::unknown;
    /// The last name that was declared.
    clang::SourceLocation declarator;
  };

  /// `is_type_name` is for an identifier.
  void read(const clang::Token& token, bool is_type_name);

  [[nodiscard]] const Level& level() const { return levels_.back(); }
  [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }
  [[nodiscard]] const clang::Token& previous() const { return previous_; }

  /// Whether the next identifier would be looked up: it is no field, tag, label or attribute.
  [[nodiscard]] bool expects_ordinary_name() const;
  [[nodiscard]] bool expects_tag() const;
  /// Whether the last token ends an operand, so that an operator must follow.
  [[nodiscard]] bool follows_operand() const { return follows_operand_; }
  /// Whether the next statement is the body of an `if`, an `else`, a loop or a label.
  [[nodiscard]] bool expects_body() const { return expects_body_; }
  /// Whether an operand here is a term of a subscript, and so an integer.
  [[nodiscard]] bool is_in_subscript() const;

 private:
  void read_word(const clang::Token& token, bool is_type_name);
  void open_parenthesis();
  void open_brace();
  void close(clang::tok::TokenKind bracket);
  void read_comma();
  void end_statement();
  void open(Place place, Phase phase, bool is_constant = false);

  std::vector<Level> levels_{Level{}};
  clang::Token previous_{};
  bool follows_operand_ = false;
  bool follows_cast_ = false;
  /// A unary operator that needs a pointer or a variable.
  bool follows_prefix_ = false;
  bool expects_body_ = false;
};

}  // namespace clptx::lang::compiler::worker
