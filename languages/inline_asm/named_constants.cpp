#include "languages/inline_asm/named_constants.h"

#include "model/forms/bitwise.h"

namespace clptx::lang::inline_asm {
namespace {

using CTokens = std::span<const CToken>;

/// What stands before a name that is surely being used, and not declared.
bool precedes_a_use(const CToken& token) {
  return token.kind == CToken::Kind::punctuation && has_text("(=|^~<[.", token.text);
}

/// The tokens that give the name at `at` its value, if it is being defined as a constant.
std::optional<CTokens> constant_definition(CTokens tokens, std::size_t at) {
  const CTokens rest = tokens.subspan(at + 1);
  if (at >= 2 && tokens[at - 2].kind == CToken::Kind::directive && tokens[at - 1].text == "define")
    return CTokens(rest.begin(), std::ranges::find(rest, CToken::Kind::directive_end, &CToken::kind));
  bool is_constant = false;
  for (; at > 0 && (tokens[at - 1].kind == CToken::Kind::word || tokens[at - 1].is(':')); --at)
    is_constant = is_constant || tokens[at - 1].text == "const" || tokens[at - 1].text == "constexpr";
  // A parameter has a default value, which is no constant.
  const bool starts_statement = at == 0 || has_text(";{}", tokens[at - 1].text);
  if (!is_constant || !starts_statement || rest.empty() || !rest[0].is('=')) return std::nullopt;
  return CTokens(rest.begin() + 1, std::ranges::find(rest, ";", &CToken::text));
}

/// The place of the nearest declaration of a name, looking back from the end past the blocks that are closed. Nothing
/// if it is in a branch of an #if that has ended.
std::optional<std::size_t> nearest_declaration(std::string_view name, CTokens tokens) {
  int closed_blocks = 0;
  int ended_conditionals = 0;
  bool is_other_branch = false;
  for (std::size_t at = tokens.size(); at-- > 1;) {
    const CToken& token = tokens[at];
    const CToken& previous = tokens[at - 1];
    if (token.is('}')) ++closed_blocks;
    if (token.is('{') && closed_blocks > 0) --closed_blocks;
    if (previous.kind == CToken::Kind::directive) {
      if (token.text == "endif") ++ended_conditionals;
      if (ended_conditionals == 0 && token.text.starts_with("el")) is_other_branch = true;
      if (token.text.starts_with("if")) {
        is_other_branch &= ended_conditionals > 0;
        ended_conditionals = std::max(ended_conditionals - 1, 0);
      }
    }
    if (token.text != name || is_other_branch || precedes_a_use(previous)) continue;
    if (closed_blocks > 0 && previous.text != "define" && previous.text != "undef") continue;
    return ended_conditionals == 0 ? std::optional(at) : std::nullopt;
  }
  return std::nullopt;
}

bool is_enclosed(CTokens tokens) {
  int depth = 0;
  return std::ranges::all_of(tokens.first(tokens.size() - 1), [&](const CToken& token) {
    depth += static_cast<int>(token.is('(')) - static_cast<int>(token.is(')'));
    return depth > 0;
  });
}

/// `budget` bounds the names that one expression leads to.
std::optional<std::uint64_t> evaluate_constant(CTokens expression, CTokens before, int& budget) {
  const bool is_alone = expression.size() == 1;
  std::string text;
  for (const CToken& token : expression) {
    if (token.kind != CToken::Kind::word) {
      text += token.text;
      continue;
    }
    const std::optional<std::size_t> at = --budget > 0 ? nearest_declaration(token.text, before) : std::nullopt;
    const std::optional<CTokens> definition = at ? constant_definition(before, *at) : std::nullopt;
    const auto value = at && definition ? evaluate_constant(*definition, before.first(*at), budget) : std::nullopt;
    if (!at || !definition || !value) return std::nullopt;
    // A macro's operators would mix with those around it.
    const bool is_bare_macro = before[*at - 1].text == "define" && definition->size() > 1 && !is_enclosed(*definition);
    if (is_bare_macro && !is_alone) return std::nullopt;
    text += " " + std::to_string(*value) + " ";
  }
  return forms::bitwise_value(text);
}

}  // namespace

std::optional<std::uint64_t> constant_value(std::string_view expression, std::span<const CToken> before) {
  int budget = 16;
  const std::vector<CToken> tokens = c_tokens(expression);
  return evaluate_constant(CTokens(tokens).first(tokens.size() - 1), before, budget);
}

}  // namespace clptx::lang::inline_asm
