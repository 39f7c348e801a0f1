#include "languages/inline_asm/carry.h"

namespace clptx::lang::inline_asm {
namespace {

/// A call, or a name that is a statement by itself.
bool may_run_code(std::span<const CToken> tokens, std::size_t at) {
  static const Strings keywords =
      split("if for while switch return break continue sizeof constexpr volatile __volatile__ asm __asm __asm__");
  const bool stands_alone = at > 0 && (tokens[at - 1].is(';') || tokens[at - 1].is('{')) && tokens[at + 1].is(';');
  return (stands_alone || tokens[at + 1].is('(')) && !contains(keywords, tokens[at].text);
}

}  // namespace

bool may_read_carry(std::string_view source, const AsmStatement& statement) {
  const std::string text = statement.strings_in(source);
  return has_text(text, "addc") || has_text(text, "subc") || has_text(text, "madc");
}

bool may_set_carry(std::string_view source, const AsmStatement& statement) {
  return !statement.has_known_template() || has_text(statement.strings_in(source), "." + std::string(kCarryModifier));
}

bool CarryCallees::may_set_carry(std::string_view code) {
  std::set<std::string_view> seen = harmless_;
  for (std::vector pending{code}; !pending.empty();) {
    const std::string_view body = pending.back();
    pending.pop_back();
    const std::vector<CToken> tokens = c_tokens(body);
    for (std::size_t at = 0; tokens[at]; ++at) {
      if (tokens[at].kind != CToken::Kind::word) continue;
      const auto statement =
          body.data() == code.data() ? std::nullopt : read_asm_statement(std::span(tokens).subspan(at));
      if (statement && inline_asm::may_set_carry(body, *statement)) return true;
      const auto [first, last] = bodies_.equal_range(tokens[at].text);
      if (first == last && !is_complete_ && may_run_code(tokens, at)) return true;
      if (first == last || !seen.insert(tokens[at].text).second) continue;
      for (auto callee = first; callee != last; ++callee) pending.push_back(callee->second);
    }
  }
  harmless_ = std::move(seen);
  return false;
}

}  // namespace clptx::lang::inline_asm
