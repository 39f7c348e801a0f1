#include "languages/clang/worker/token_context.h"

#include <clang/Basic/IdentifierTable.h>

#include <ranges>

namespace clptx::lang::compiler::worker {

namespace tok = clang::tok;

Keyword keyword_of(const clang::Token& token) {
  using namespace clang::tok;  // NOLINT(google-build-using-namespace)
  if (token.isOneOf(kw_const, kw_volatile, kw_restrict, kw_static, kw_extern, kw_inline, kw_typedef, kw_register,
                    kw_auto, kw___kernel, kw___global, kw___local, kw___constant, kw___private, kw_private,
                    kw___generic, kw___read_only, kw___write_only, kw___read_write, kw_pipe, kw___attribute,
                    kw___noinline__, kw__Noreturn))
    return Keyword::qualifier;
  if (token.isOneOf(kw_if, kw_else, kw_for, kw_while, kw_do, kw_switch, kw_case, kw_default, kw_return, kw_break,
                    kw_continue, kw_goto, kw_asm))
    return Keyword::statement;
  const bool is_image = token.getKind() >= kw_image1d_t && token.getKind() <= kw_image3d_t;
  return is_image || token.isOneOf(kw_void, kw_bool, kw__Bool, kw_char, kw_short, kw_int, kw_long, kw_half, kw_float,
                                   kw_double, kw_signed, kw_unsigned, kw_struct, kw_union, kw_enum, kw_typeof,
                                   kw___int128, kw__Float16, kw___bf16, kw__Complex, kw___auto_type, kw__BitInt)
             ? Keyword::type
             : Keyword::none;
}

bool TokenContext::expects_ordinary_name() const {
  const bool is_enumerator = level().place == Place::enumeration && level().phase == Phase::start;
  return !previous_.isOneOf(tok::period, tok::arrow, tok::kw_goto) && !expects_tag() &&
         level().place != Place::attribute && level().place != Place::attribute_list && !is_enumerator;
}

bool TokenContext::expects_tag() const {
  return level().tag_keyword != tok::unknown && previous_.isOneOf(level().tag_keyword, tok::r_paren);
}

bool TokenContext::is_in_subscript() const {
  const auto outer = std::ranges::find_if(levels_ | std::views::reverse,
                                          [](const Level& one) { return one.place != Place::parentheses; });
  return outer->place == Place::subscript && !follows_cast_ && !follows_prefix_;
}

void TokenContext::read(const clang::Token& token, bool is_type_name) {
  if (token.isAnnotation()) return;
  Level& here = levels_.back();
  if (here.length++ == 0) here.first = token.getKind();
  const bool was_operand = follows_operand_;
  const bool is_closer = token.isOneOf(tok::r_paren, tok::r_brace, tok::r_square);
  const bool is_in_declarator = token.isOneOf(tok::star, tok::caret) && here.phase == Phase::typed;
  expects_body_ = false;
  if (token.is(tok::l_paren)) {
    open_parenthesis();
  } else if (token.is(tok::l_brace)) {
    open_brace();
  } else if (token.is(tok::l_square)) {
    const bool is_bound = here.phase == Phase::typed || here.phase == Phase::declared;
    if (!is_bound) here.phase = Phase::expression;
    open(Place::subscript, Phase::expression, is_bound);
  } else if (token.is(tok::semi)) {
    end_statement();
  } else if (token.is(tok::comma)) {
    read_comma();
  } else if (token.is(tok::colon) && here.place == Place::block && (here.first == tok::kw_case || here.length == 2)) {
    end_statement();
    expects_body_ = true;
  } else if (token.getIdentifierInfo() != nullptr) {
    read_word(token, is_type_name);
  } else if (!is_closer && !is_in_declarator) {
    // The parameters of a block literal follow its caret.
    here.phase = token.is(tok::caret) && !was_operand ? Phase::declared : Phase::expression;
  }
  follows_cast_ = false;
  follows_prefix_ = !was_operand && token.isOneOf(tok::star, tok::amp, tok::plusplus, tok::minusminus);
  follows_operand_ =
      token.isLiteral() || token.is(tok::identifier) || (was_operand && token.isOneOf(tok::plusplus, tok::minusminus));
  if (is_closer) close(token.getKind());
  previous_ = token;
}

void TokenContext::read_word(const clang::Token& token, bool is_type_name) {
  Level& here = levels_.back();
  const Keyword keyword = keyword_of(token);
  const bool awaits_type = here.phase != Phase::typed && here.phase != Phase::declared;
  if (token.is(tok::identifier) && expects_tag()) return;
  if (!token.is(tok::kw___attribute))
    here.tag_keyword = token.isOneOf(tok::kw_struct, tok::kw_union, tok::kw_enum) ? token.getKind() : tok::unknown;
  if (token.isOneOf(tok::kw_else, tok::kw_do)) {
    end_statement();
    expects_body_ = true;
  } else if (keyword == Keyword::qualifier) {
    if (here.phase == Phase::start && !token.is(tok::kw___attribute)) here.phase = Phase::qualified;
  } else if (keyword == Keyword::type || (is_type_name && awaits_type)) {
    here.phase = Phase::typed;
    here.is_declaration = true;
  } else if (token.is(tok::identifier) && (here.phase == Phase::typed || here.phase == Phase::qualified)) {
    here.phase = Phase::declared;
    here.declarator = token.getLocation();
  } else if (!token.is(tok::kw___extension__)) {
    here.phase = Phase::expression;
  }
}

void TokenContext::open(Place place, Phase phase, bool is_constant) {
  const Level& outer = level();
  levels_.push_back({.place = place,
                     .phase = phase,
                     .opener = previous_.getKind(),
                     .is_constant = is_constant || (outer.is_constant && place != Place::block)});
}

void TokenContext::open_parenthesis() {
  Level& here = levels_.back();
  if (previous_.is(tok::kw___attribute)) {
    open(Place::attribute, Phase::expression);
  } else if (here.place == Place::attribute) {
    open(Place::attribute_list, Phase::expression);
  } else if (here.place == Place::attribute_list) {
    const bool takes_type = previous_.is(tok::identifier) && previous_.getIdentifierInfo()->isStr("vec_type_hint");
    open(takes_type ? Place::type_argument : Place::arguments, Phase::start, true);
  } else if (previous_.isOneOf(tok::kw_for, tok::kw_typeof, tok::kw_asm, tok::kw__BitInt)) {
    open(previous_.is(tok::kw_for) ? Place::for_header : Place::arguments, Phase::start);
  } else if (here.phase == Phase::declared) {
    open(Place::parameters, Phase::start);
  } else if (here.phase == Phase::typed) {
    here.phase = Phase::declared;
    open(Place::declarator, Phase::typed);
  } else {
    here.phase = Phase::expression;
    const bool is_after_keyword = previous_.getIdentifierInfo() != nullptr && !previous_.is(tok::identifier) &&
                                  !previous_.isOneOf(tok::kw_return, tok::kw_else, tok::kw_do, tok::kw_case);
    open(follows_operand_ || is_after_keyword ? Place::arguments : Place::parentheses, Phase::start);
  }
}

void TokenContext::open_brace() {
  Level& here = levels_.back();
  const tok::TokenKind tag = std::exchange(here.tag_keyword, tok::unknown);
  if (tag != tok::unknown) {
    open(tag == tok::kw_enum ? Place::enumeration : Place::record, Phase::start, tag == tok::kw_enum);
  } else if (follows_cast_ || previous_.is(tok::equal) || here.place == Place::initialiser) {
    open(Place::initialiser, Phase::expression);
  } else {
    open(Place::block, Phase::start);
  }
}

void TokenContext::close(tok::TokenKind bracket) {
  const auto has_braces = [](Place place) { return place <= Place::enumeration || place == Place::initialiser; };
  // Brackets that were left open end with their block, and a stray one closes nothing.
  while (bracket == tok::r_brace && !has_braces(level().place)) levels_.pop_back();
  if (levels_.size() == 1 || (bracket != tok::r_brace && has_braces(level().place))) return;
  const Level closed = levels_.back();
  levels_.pop_back();
  const bool is_control = bracket == tok::r_paren && (closed.opener == tok::kw_if || closed.opener == tok::kw_while ||
                                                      closed.opener == tok::kw_for || closed.opener == tok::kw_switch);
  follows_cast_ = closed.place == Place::parentheses && closed.is_declaration;
  follows_operand_ = !follows_cast_ && !is_control && bracket != tok::r_brace;
  expects_body_ = is_control;
  if (is_control || (closed.place == Place::block && level().place <= Place::block)) end_statement();
}

void TokenContext::read_comma() {
  Level& here = levels_.back();
  if (here.opener == tok::kw___builtin_astype || here.opener == tok::kw___builtin_convertvector)
    here.place = Place::type_argument;
  if (here.place == Place::parameters || here.place == Place::enumeration || here.place == Place::arguments ||
      here.place == Place::type_argument) {
    here = {.place = here.place, .opener = here.opener, .is_constant = here.is_constant};
  } else {
    here.phase = here.is_declaration ? Phase::typed : Phase::expression;
  }
}

void TokenContext::end_statement() {
  while (level().place > Place::record && level().place != Place::for_header) levels_.pop_back();
  Level& here = levels_.back();
  here = {.place = here.place,
          .phase = here.place == Place::for_header ? Phase::expression : Phase::start,
          .opener = here.opener};
}

}  // namespace clptx::lang::compiler::worker
