#include "languages/inline_asm/asm_statement.h"
#include "languages/preprocessor/directives.h"

namespace clptx::lang::inline_asm {
namespace {

using preprocessor::is_asm_keyword;
using CTokens = std::span<const CToken>;

Span span_of_tokens(CTokens tokens) { return {.file = 0, .begin = tokens.front().begin, .end = tokens.back().end()}; }

std::string_view plain_content(const CToken& token) {
  const Span content = string_content(token);
  return token.text.substr(content.begin - token.begin, content.end - content.begin);
}

int nesting_change(const CToken& token) {
  if (token.is('(') || token.is('[') || token.is('{')) return 1;
  return token.is(')') || token.is(']') || token.is('}') ? -1 : 0;
}

AsmOperand read_asm_operand(CTokens tokens) {
  AsmOperand operand{.span = span_of_tokens(tokens)};
  if (tokens.size() > 3 && tokens[0].is('[') && tokens[2].is(']')) {
    operand.name = tokens[1].text;
    tokens = tokens.subspan(3);
  }
  const bool has_expression = tokens.size() > 3 && tokens[1].is('(') && tokens.back().is(')');
  operand.expression = span_of_tokens(has_expression ? tokens.subspan(2, tokens.size() - 3) : tokens);
  operand.is_certain = has_expression && tokens[0].is_string();
  // A macro may follow the expression, as in "r"(a) MORE(b).
  int depth = 0;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    depth += nesting_change(tokens[i]);
    if (depth == 0) operand.is_certain = false;
  }
  if (has_expression && tokens[0].is_string()) {
    operand.constraint = plain_content(tokens[0]);
    operand.constraint_span = string_content(tokens[0]);
  }
  return operand;
}

class AsmReader {
 public:
  AsmReader(CTokens tokens, std::size_t open) : tokens_(tokens), at_(open + 1), item_(at_) {
    statement_.after_keyword = {.file = kOuterFile, .begin = tokens[0].end(), .end = tokens[0].end()};
    statement_.may_be_volatile = open > 1;
  }

  AsmStatement read() && {
    for (; !is_cut_short(); ++at_) {
      const CToken& token = tokens_[at_];
      if (token.kind == CToken::Kind::directive) {
        skip_directive();
      } else if (depth_ == 0 && (token.is(':') || token.is(')') || (token.is(',') && section_ > 0))) {
        end_item();
        if (token.is(')')) break;
        if (token.is(':')) ++section_;
      } else {
        if (section_ == 0) add_piece(token);
        depth_ += nesting_change(token);
      }
    }
    const bool is_closed = tokens_[at_].is(')');
    if (!is_closed) end_item();
    statement_.span = span_of_tokens(tokens_.first(is_closed ? at_ + 1 : at_));
    statement_.before_close = {.file = kOuterFile, .begin = tokens_[at_ - 1].end(), .end = tokens_[at_ - 1].end()};
    statement_.colons = section_;
    statement_.is_extended = section_ > 0;
    statement_.is_whole = is_closed && !has_directive_;
    return std::move(statement_);
  }

 private:
  [[nodiscard]] bool is_cut_short() const {
    const CToken& token = tokens_[at_];
    return token.kind == CToken::Kind::end || token.kind == CToken::Kind::directive_end || is_asm_keyword(token) ||
           (depth_ == 0 && (token.is(';') || token.is('}') || token.is(']')));
  }

  void skip_directive() {
    end_item();
    has_directive_ = true;
    while (tokens_[at_].kind != CToken::Kind::directive_end) ++at_;
    item_ = at_ + 1;
  }

  void add_piece(const CToken& token) {
    std::vector<AsmPiece>& pieces = statement_.pieces;
    if (depth_ == 0 && token.is_string()) {
      pieces.push_back(
          {.kind = token.kind == CToken::Kind::string ? AsmPiece::Kind::string : AsmPiece::Kind::raw_string,
           .span = string_content(token)});
    } else if (!pieces.empty() && pieces.back().kind == AsmPiece::Kind::macro) {
      pieces.back().span.end = token.end();
    } else {
      pieces.push_back({.kind = AsmPiece::Kind::macro, .span = token.span()});
    }
  }

  void end_item() {
    const CTokens item = tokens_.subspan(item_, at_ - item_);
    item_ = at_ + 1;
    if (item.empty() || section_ == 0) return;
    if (section_ > 2) {
      statement_.may_clobber_memory |= !item[0].is_string() || plain_content(item[0]) == "memory";
      statement_.names_registers |= section_ > 3 || (item[0].is_string() && plain_content(item[0]) != "memory");
      return;
    }
    AsmOperand operand = read_asm_operand(item);
    for (Span* span : {&operand.span, &operand.constraint_span, &operand.expression}) {
      if (span->valid()) span->file = kOuterFile;
    }
    operand.is_output = section_ == 1;
    operand.is_certain =
        operand.is_certain && !has_directive_ && (statement_.operands.empty() || statement_.operands.back().is_certain);
    statement_.operands.push_back(operand);
  }

  CTokens tokens_;
  std::size_t at_;
  /// The first token of the operand or clobber that is being read.
  std::size_t item_;
  /// The colons so far.
  int section_ = 0;
  int depth_ = 0;
  bool has_directive_ = false;
  AsmStatement statement_;
};

}  // namespace

std::string AsmStatement::strings_in(std::string_view source) const {
  std::string text;
  for (const AsmPiece& piece : pieces) text += source.substr(piece.span.begin, piece.span.end - piece.span.begin);
  return text;
}

bool AsmStatement::has_known_template() const {
  return is_whole && std::ranges::count(pieces, AsmPiece::Kind::macro, &AsmPiece::kind) == 0;
}

bool AsmStatement::has_known_operands() const { return is_whole && (operands.empty() || operands.back().is_certain); }

std::optional<AsmStatement> read_asm_statement(std::span<const CToken> tokens) {
  if (!is_asm_keyword(tokens.front())) return std::nullopt;
  // Any word passes for a qualifier, since macros stand for `volatile`.
  constexpr std::size_t kMostQualifiers = 3;
  std::size_t open = 1;
  while (open <= kMostQualifiers && tokens[open].kind == CToken::Kind::word && !is_asm_keyword(tokens[open])) ++open;
  if (!tokens[open].is('(')) return std::nullopt;
  return AsmReader(tokens, open).read();
}

}  // namespace clptx::lang::inline_asm
