#include "docgen/render/highlight.h"

#include "model/database/dialect.h"
#include "model/numbers/types.h"
#include "support/c_lexer.h"

namespace clptx::render {
namespace {

bool is_c_keyword(std::string_view word) {
  static const Strings keywords = split(
      "asm break case const continue default do else enum for if inline return sizeof static struct switch typedef "
      "union volatile while __device__ __global__ __shared__");
  return contains(keywords, word);
}

/// Knows the placeholders of a generic signature too.
bool is_type_word(std::string_view word) {
  const bool has_placeholder = word.ends_with('n') || word.ends_with('m');
  return numbers::parse_value_type(has_placeholder ? word.substr(0, word.size() - 1) : word) ||
         has_text(word, "gentype") || word == "void" || word == "unsigned";
}

/// Joins what the lexer splits but a reader takes as one: "1.5f", "#define", and in PTX ".f32" and "%r1".
std::vector<CToken> display_tokens(std::string_view code, bool is_ptx) {
  std::vector<CToken> tokens(1);
  CLexer lexer(code);
  while (const CToken token = lexer.next()) {
    CToken& last = tokens.back();
    const bool is_word = token.kind == CToken::Kind::word || token.kind == CToken::Kind::number;
    const bool follows_sigil = is_word && (last.text == "#" || (is_ptx && (last.is('.') || last.is('%'))));
    const bool is_in_number = last.kind == CToken::Kind::number && (is_word || token.is('.'));
    if (last.end() != token.begin || (!follows_sigil && !is_in_number)) {
      tokens.push_back(token);
      continue;
    }
    last.text = code.substr(last.begin, token.end() - last.begin);
    if (follows_sigil) last.kind = CToken::Kind::word;
  }
  return tokens;
}

/// A variable may have the name of a function, an attribute or a pragma, so those count only in their own places.
bool is_in_place(db::Symbol::Kind kind, std::string_view before, std::string_view after) {
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  if (kind == db::Symbol::Kind::function) return after.starts_with('(');
  if (kind == db::Symbol::Kind::pragma) return has_text(line, "#pragma") || has_text(line, "_Pragma");
  if (kind != db::Symbol::Kind::attribute) return true;
  const std::string_view list = before.substr(std::min(before.rfind("__attribute__"), before.size()));
  return after.starts_with("((") ||
         (std::ranges::count(list, '(') == std::ranges::count(list, ')') + 2 && !has_text(list, ";"));
}

CodePiece highlight_word(std::string_view code, const CToken& token, std::string_view language,
                         const LinkFinder& find) {
  const std::string_view word = token.text;
  if (language == "ptx") {
    if (word.starts_with('.')) return {word, CodeStyle::type};
    const LinkTarget* target = find(db::qualified(db::Dialect::ptx, word));
    return {word, target == nullptr ? CodeStyle::plain : CodeStyle::function, target};
  }
  if (word.starts_with('#') || is_c_keyword(word)) return {word, CodeStyle::keyword};
  if (is_type_word(word)) return {word, CodeStyle::type};
  using Kind = db::Symbol::Kind;
  const LinkTarget* target = find(db::qualified(language == "cuda" ? db::Dialect::cuda : db::Dialect::opencl, word));
  if (target == nullptr || !is_in_place(target->kind, code.substr(0, token.begin), code.substr(token.end())))
    return {word};
  if (target->kind == Kind::type) return {word, CodeStyle::type};
  if (target->kind == Kind::keyword) return {word, CodeStyle::keyword};
  return {word, target->kind == Kind::function ? CodeStyle::function : CodeStyle::constant, target};
}

}  // namespace

std::vector<CodePiece> highlight(std::string_view code, std::string_view language, const LinkFinder& find) {
  if (language != "opencl" && language != "cuda" && language != "ptx") return {{code}};
  std::vector<CodePiece> pieces;
  std::size_t done = 0;
  for (const CToken& token : display_tokens(code, language == "ptx")) {
    CodePiece piece{token.text};
    if (token.kind == CToken::Kind::comment) piece.style = CodeStyle::comment;
    if (token.kind == CToken::Kind::number || token.is_string()) piece.style = CodeStyle::constant;
    if (token.kind == CToken::Kind::word) piece = highlight_word(code, token, language, find);
    if (piece.style == CodeStyle::plain) continue;
    append(pieces, {{code.substr(done, token.begin - done)}, piece});
    done = token.end();
  }
  pieces.push_back({code.substr(done)});
  return pieces;
}

}  // namespace clptx::render
