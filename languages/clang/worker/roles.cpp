#include "languages/clang/worker/roles.h"

namespace clptx::lang::compiler::worker {
namespace {

class RoleReader {
  using Method = Reading::Method;
  using Phase = TokenContext::Phase;
  using Place = TokenContext::Place;
  using Role = UnknownName::Role;

 public:
  RoleReader(const TokenContext& context, TokenQueue& tokens, NameLookup lookup)
      : context_(context), level_(context.level()), tokens_(tokens), lookup_(lookup), end_(after_word(0)) {}

  Reading read() {
    if (context_.expects_tag()) return before_tag();
    if (is_in_asm_template()) return as(Method::as_string, Role::fragment);
    if (level_.place == Place::type_argument && level_.phase <= Phase::qualified)
      return as(Method::as_type, Role::type);
    if (level_.phase == Phase::typed) return after_type();
    if (level_.phase == Phase::declared) return after_declarator();
    if (level_.phase == Phase::expression) return in_expression();
    if (level_.place == Place::parentheses || level_.place == Place::arguments) return in_parentheses();
    return at_start();
  }

 private:
  /// A row of qualifiers, types and names, as in `global MY_CONST real value`.
  struct Row {
    /// The positions of the identifiers that are not known as types.
    llvm::SmallVector<std::size_t> names;
    bool has_type = false;
    std::size_t end = 0;
  };

  [[nodiscard]] Reading as(Method method, Role role) const { return {.method = method, .role = role, .length = end_}; }
  [[nodiscard]] bool holds_statements() const { return level_.place == Place::block || level_.place == Place::record; }
  const clang::Token& next() { return tokens_[end_]; }

  [[nodiscard]] bool is_in_asm_template() const {
    namespace tok = clang::tok;
    return (level_.opener == tok::kw_asm ||
            (level_.opener == tok::kw_volatile && context_.levels().rbegin()[1].first == tok::kw_asm)) &&
           context_.previous().isOneOf(tok::l_paren, tok::string_literal);
  }

  /// Passes over a word and its arguments. In `real (*rows)[4]` it has none.
  std::size_t after_word(std::size_t position) {
    const bool takes_arguments = tokens_[position].isOneOf(clang::tok::identifier, clang::tok::kw___attribute);
    if (!takes_arguments || !tokens_[position + 1].is(clang::tok::l_paren)) return position + 1;
    const std::size_t end = tokens_.after_brackets(position + 1);
    const bool is_declarator = end > 0 && tokens_[position + 2].is(clang::tok::star) &&
                               tokens_[end].is(clang::tok::l_square) && level_.phase <= Phase::qualified;
    return end == 0 || is_declarator ? position + 1 : end;
  }

  bool is_type(std::size_t position) {
    const clang::Token& token = tokens_[position];
    return keyword_of(token) == Keyword::type ||
           (token.is(clang::tok::identifier) && lookup_(token) == Declared::as_type);
  }

  Row read_row(bool ends_with_line) {
    constexpr std::size_t kLongestRow = 16;
    Row row;
    for (; row.names.size() < kLongestRow; row.end = after_word(row.end)) {
      const clang::Token& token = tokens_[row.end];
      if (ends_with_line && row.end > 0 && token.isAtStartOfLine()) break;
      row.has_type = level_.phase != Phase::typed && is_type(row.end);
      if (row.has_type || (!token.is(clang::tok::identifier) && keyword_of(token) != Keyword::qualifier)) break;
      if (token.is(clang::tok::identifier)) row.names.push_back(row.end);
    }
    return row;
  }

  /// Whether the rest of the function, or of the block, uses the name at `position` as a variable.
  bool is_used_later(std::size_t position, std::size_t from) {
    const clang::IdentifierInfo* name = tokens_[position].getIdentifierInfo();
    bool is_used = false;
    for (int depth = level_.place == Place::block ? 1 : 0; !tokens_[from].is(clang::tok::eof); ++from) {
      const clang::Token& token = tokens_[from];
      depth += static_cast<int>(token.is(clang::tok::l_brace)) - static_cast<int>(token.is(clang::tok::r_brace));
      if (depth <= 0 && token.isOneOf(clang::tok::r_brace, clang::tok::semi)) break;
      if (!token.is(clang::tok::identifier) || token.getIdentifierInfo() != name) continue;
      if (tokens_[from + 1].is(clang::tok::identifier)) return false;
      is_used = is_used || depth > 0;
    }
    return is_used;
  }

  /// Which of a row's names is declared. It is the last, but for `float x MORE_PARAMETERS)` and `int f(int x) PURE;`.
  std::size_t declarator_in(const Row& row, std::size_t first_possible) {
    const std::size_t last = row.names.size() - 1;
    if (last <= first_possible || tokens_[row.end].is(clang::tok::l_paren)) return last;
    const bool is_last_apart =
        tokens_[row.names[last]].isAtStartOfLine() && !tokens_[row.names[last - 1]].isAtStartOfLine();
    if (level_.place == Place::parameters && is_last_apart && !is_used_later(row.names[last], row.end)) return last - 1;
    for (std::size_t i = first_possible; i < last; ++i) {
      const std::size_t name = row.names[i];
      if (level_.place == Place::file && declares_parameters(name + 1)) return i;
      if (level_.place != Place::file && after_word(name) == name + 1 && is_used_later(name, row.end) &&
          !is_used_later(row.names[last], row.end))
        return i;
    }
    const bool ends_in_macro = level_.place != Place::file && after_word(row.names[last]) > row.names[last] + 1;
    return ends_in_macro ? last - 1 : last;
  }

  /// Whether parentheses open at `position` that begin as a list of parameters does, and no expression.
  bool declares_parameters(std::size_t position) {
    if (!tokens_[position].is(clang::tok::l_paren)) return false;
    const bool has_type = is_type(position + 1) || tokens_[position + 1].is(clang::tok::identifier);
    return keyword_of(tokens_[position + 1]) == Keyword::qualifier || tokens_[position + 1].is(clang::tok::kw_void) ||
           (has_type && tokens_[position + 2].isOneOf(clang::tok::identifier, clang::tok::star));
  }

  /// A word that adds nothing that the parser needs.
  Reading removed() {
    if (level_.place == Place::parameters && level_.phase == Phase::start) {
      // A parameter has one address space, so before another it is no qualifier.
      const bool is_apart =
          next().isAtStartOfLine() ||
          next().isOneOf(clang::tok::kw___global, clang::tok::kw___local, clang::tok::kw___constant,
                         clang::tok::kw___private, clang::tok::kw___read_only, clang::tok::kw___write_only);
      return as(Method::remove, is_apart ? Role::parameters : Role::qualifier);
    }
    const bool is_apart = level_.phase == Phase::start && next().isAtStartOfLine();
    if (is_apart && level_.place == Place::block) return statement();
    return as(Method::remove, is_apart && level_.place == Place::record ? Role::statements : Role::qualifier);
  }

  Reading statement() {
    namespace tok = clang::tok;
    if (level_.place != Place::block) return as(Method::remove, Role::statements);
    if (next().is(tok::l_brace)) {
      const bool has_else = tokens_[tokens_.after_brackets(end_)].is(tok::kw_else);
      return as(has_else ? Method::as_branch : Method::as_loop, Role::statements);
    }
    const bool is_loop_hint = next().isOneOf(tok::kw_for, tok::kw_while, tok::kw_do) && context_.expects_body();
    return is_loop_hint ? as(Method::remove, Role::qualifier) : as(Method::as_statement, Role::statements);
  }

  /// Whether the word is a line of its own, ahead of something that is complete without it.
  bool is_whole_statement() {
    namespace tok = clang::tok;
    if (keyword_of(next()) == Keyword::statement || next().isAnnotation() ||
        next().isOneOf(tok::l_brace, tok::r_brace, tok::eof))
      return true;
    if (!next().isAtStartOfLine()) return false;
    if (!next().is(tok::identifier))
      return next().getIdentifierInfo() != nullptr || next().isOneOf(tok::plusplus, tok::minusminus, tok::star);
    const bool is_declared_next =
        tokens_[end_ + 1].isOneOf(tok::equal, tok::semi, tok::comma) && lookup_(next()) == Declared::no;
    return !is_declared_next || (end_ == 1 && tokens_[end_ + 1].is(tok::semi));
  }

  /// After `NAME`: whether `* p = ...` or the like follows, which as a product would have no effect.
  bool declares_pointer() {
    namespace tok = clang::tok;
    std::size_t at = end_;
    while (tokens_[at].is(tok::star) || keyword_of(tokens_[at]) == Keyword::qualifier) ++at;
    return tokens_[at].is(tok::identifier) &&
           (tokens_[at + 1].isOneOf(tok::equal, tok::semi, tok::comma, tok::l_square, tok::identifier));
  }

  /// In `A B c`, the type is B.
  Reading first_of_several(const Row& row) {
    namespace tok = clang::tok;
    const clang::Token& closer = tokens_[row.end];
    const bool has_declarator = !closer.is(tok::star);
    const bool is_repeated = tokens_[row.names[1]].getIdentifierInfo() == tokens_[0].getIdentifierInfo() && end_ > 1;
    if (is_repeated || closer.isOneOf(tok::eof, tok::identifier)) return as(Method::remove, Role::statements);
    // `KERNEL(name)(...)` is a whole head.
    if (level_.place == Place::file && closer.is(tok::l_paren) && after_word(row.names.back()) > row.names.back() + 1 &&
        row.names.size() == 2 && end_ > 1)
      return removed();
    return has_declarator && declarator_in(row, 1) == 1 ? as(Method::as_type, Role::type) : removed();
  }

  /// As in `struct ALIGNED(16) Point {`.
  Reading before_tag() {
    namespace tok = clang::tok;
    const bool is_attribute = next().is(tok::identifier) ? end_ > 1 || tokens_[end_ + 1].is(tok::l_brace)
                                                         : end_ > 1 && next().is(tok::l_brace);
    return is_attribute ? as(Method::remove, Role::qualifier) : Reading{};
  }

  Reading at_start() {
    namespace tok = clang::tok;
    const bool may_be_expression =
        level_.phase == Phase::start && (level_.place == Place::block || level_.place == Place::for_header);
    if (may_be_expression && tokens_[1].is(tok::colon)) return {};
    if (holds_statements() && level_.phase == Phase::start && is_whole_statement()) return statement();
    const Row row = read_row(false);
    const clang::Token& closer = tokens_[row.end];
    if (row.has_type) return removed();
    if (row.names.size() > 1) return first_of_several(row);
    if (may_be_expression) {
      const bool is_pointer_to_array = end_ == 1 && closer.is(tok::l_paren);
      if (row.end > end_ || is_pointer_to_array || (closer.is(tok::star) && declares_pointer()))
        return as(Method::as_type, Role::type);
      return closer.is(tok::semi) && end_ == 1 ? as(Method::as_value, Role::statements) : in_expression();
    }
    if (closer.is(tok::star) || (end_ == 1 && closer.is(tok::l_paren))) return as(Method::as_type, Role::type);
    if (level_.place == Place::parameters) return as(Method::as_type, Role::parameters);
    if (level_.place == Place::file && end_ > 1 && closer.isOneOf(tok::l_paren, tok::l_brace) &&
        !declares_parameters(1))
      return as(Method::as_function, Role::statements);
    const bool is_alone =
        level_.phase == Phase::start && (closer.isOneOf(tok::semi, tok::eof) || closer.isAnnotation());
    return is_alone ? as(Method::remove, Role::statements) : Reading{};
  }

  Reading after_type() {
    namespace tok = clang::tok;
    // A cast declares nothing.
    if (level_.place == Place::parentheses || level_.place == Place::arguments)
      return as(Method::remove, Role::qualifier);
    if (end_ > 1 && next().isOneOf(tok::l_paren, tok::equal, tok::l_square))
      return as(Method::as_declarator, Role::fragment);
    const Row row = read_row(holds_statements());
    const bool is_before_type = keyword_of(tokens_[row.end]) == Keyword::type && !tokens_[row.end].isAtStartOfLine();
    const bool is_qualifier = tokens_[row.end].is(tok::star) || (is_before_type && level_.place != Place::parameters) ||
                              declarator_in(row, 0) > 0;
    // On the next line of a file or a list of parameters, what follows `x` may be another declaration.
    const bool ends_line = next().isAtStartOfLine() && row.names.size() > 2;
    return is_qualifier && !ends_line ? as(Method::remove, Role::qualifier) : Reading{};
  }

  Reading after_declarator() {
    namespace tok = clang::tok;
    if (level_.place == Place::parameters) {
      // Before `real y`, it is a comma that is missing.
      const bool is_whole = next().isOneOf(tok::r_paren, tok::comma) || next().isAtStartOfLine();
      return is_whole ? as(Method::remove, Role::parameters) : Reading{};
    }
    const bool is_trailing = next().isOneOf(tok::semi, tok::comma, tok::equal, tok::l_brace, tok::kw___attribute);
    return is_trailing && (!tokens_[0].isAtStartOfLine() || !holds_statements()) ? as(Method::remove, Role::qualifier)
                                                                                 : Reading{};
  }

  /// Whether what starts at `position` can follow only a cast.
  bool follows_cast(std::size_t position) {
    if (starts_operand(tokens_, position) || tokens_[position].is(clang::tok::l_brace)) return true;
    if (!tokens_[position].is(clang::tok::l_paren)) return false;
    if (is_type(position + 1) || keyword_of(tokens_[position + 1]) == Keyword::qualifier) return true;
    const std::size_t end = tokens_.after_brackets(position);
    return end > 0 && tokens_[end - 1].is(clang::tok::r_paren) && !tokens_[end].isAtStartOfLine() &&
           (tokens_[end - 2].is(clang::tok::star) || follows_cast(end));
  }

  Reading in_parentheses() {
    namespace tok = clang::tok;
    const bool takes_type = level_.place == Place::parentheses || level_.opener == tok::kw_sizeof ||
                            level_.opener == tok::kw_vec_step || level_.opener == tok::kw_typeof;
    if (!takes_type) return in_expression();
    const Row row = read_row(false);
    std::size_t at = row.end;
    while (tokens_[at].is(tok::star) || keyword_of(tokens_[at]) == Keyword::qualifier) ++at;
    const bool is_pointer = at > row.end && tokens_[at].is(tok::r_paren);
    const bool is_closed = tokens_[row.end].is(tok::r_paren) && level_.place == Place::parentheses;
    if (row.has_type || is_pointer || level_.phase == Phase::qualified || (is_closed && follows_cast(row.end + 1)))
      return row.has_type || row.names.size() > 1 ? as(Method::remove, Role::qualifier)
                                                  : as(Method::as_type, Role::type);
    // As a value it parses either way: `(NAME)(a, b)` is then a call.
    const bool is_likely_type = next().is(tok::r_paren) && (is_closed ? tokens_[end_ + 1].is(tok::l_paren) : end_ == 1);
    return is_likely_type ? as(Method::as_value, Role::type) : in_expression();
  }

  Reading in_expression() {
    namespace tok = clang::tok;
    // At the end of a line of statements, it is the semicolon that is missing.
    const auto is_joined = [&](const clang::Token& token) {
      return !token.isAtStartOfLine() || level_.place > Place::record;
    };
    if (context_.follows_operand())
      return is_joined(tokens_[0]) ? as(Method::as_right_operand, Role::fragment) : Reading{};
    if (starts_operand(tokens_, end_) && is_joined(next())) return as(Method::as_left_operand, Role::fragment);
    if (end_ > 1) return as(Method::as_value, Role::call);
    const bool is_constant = level_.is_constant || level_.first == tok::kw_case;
    const bool is_integer = context_.is_in_subscript() &&
                            !next().isOneOf(tok::plusplus, tok::minusminus, tok::l_square, tok::period, tok::arrow);
    return as(is_integer ? Method::as_integer : Method::as_value, is_constant ? Role::constant : Role::value);
  }

  const TokenContext& context_;
  const TokenContext::Level& level_;
  TokenQueue& tokens_;
  NameLookup lookup_;
  /// The position after the name and its arguments.
  std::size_t end_;
};

}  // namespace

Reading read_role(const TokenContext& context, TokenQueue& tokens, NameLookup lookup) {
  return RoleReader(context, tokens, lookup).read();
}

bool starts_operand(TokenQueue& tokens, std::size_t position) {
  const clang::Token& token = tokens[position];
  namespace tok = clang::tok;
  return token.isLiteral() ||
         token.isOneOf(tok::identifier, tok::tilde, tok::exclaim, tok::kw_sizeof, tok::kw_vec_step, tok::kw_true,
                       tok::kw_false, tok::kw___builtin_astype) ||
         (token.isOneOf(tok::plusplus, tok::minusminus) && tokens[position + 1].is(tok::identifier));
}

bool may_be_expression(TokenQueue& tokens, std::size_t begin, std::size_t end, NameLookup lookup) {
  namespace tok = clang::tok;
  if (begin == end) return false;
  const clang::Token& first = tokens[begin];
  const clang::Token& last = tokens[end - 1];
  const bool starts_well =
      first.isLiteral() || (first.is(tok::identifier) && lookup(first) != Declared::as_type) ||
      first.isOneOf(tok::l_paren, tok::plus, tok::minus, tok::star, tok::amp, tok::tilde, tok::exclaim, tok::plusplus,
                    tok::minusminus, tok::kw_sizeof, tok::kw___builtin_astype);
  const bool ends_well = last.isLiteral() || last.isOneOf(tok::identifier, tok::r_paren, tok::r_square) ||
                         (last.isOneOf(tok::plusplus, tok::minusminus) && end - begin > 1);
  for (std::size_t at = begin; at < end; ++at) {
    if (tokens[at].isOneOf(tok::semi, tok::l_brace)) return false;
  }

  return starts_well && ends_well;
}

}  // namespace clptx::lang::compiler::worker
