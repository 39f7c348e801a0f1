// asm-unscoped-name: a register or label that each copy of a statement declares again.

#include <fmt/format.h>

#include "languages/inline_asm/checks.h"
#include "languages/inline_asm/rules.h"

namespace clptx::lang::inline_asm {
namespace {

bool has_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const std::string_view before = text.substr(0, at);
    const bool starts_word =
        before.empty() || !is_word_char(before.back()) || before.ends_with("\\t") || before.ends_with("\\n");
    const std::string_view after = text.substr(at + word.size());
    if (starts_word && (after.empty() || !is_word_char(after.front()) || is_digit(after.front()))) return true;
  }
  return false;
}

/// Whether another statement names it without declaring it, so that braces would hide it.
bool is_shared(const InlinePtx& code, const ptx::Symbol& symbol, const AsmSource& source) {
  const std::string_view word = symbol.name.substr(symbol.name.starts_with('%') ? 1 : 0);
  return std::ranges::any_of(source.statements(), [&](const AsmStatement& other) {
    if (other.span == code.statement().span || other.context.function != code.statement().context.function)
      return false;
    const std::string text = other.strings_in(source.text()->text());
    const std::string declarer = symbol.kind == ptx::SymbolKind::label ? std::string(word) + ":" : ".reg";
    return has_word(text, word) && !has_text(text, declarer);
  });
}

}  // namespace

void check_scopes(const InlinePtx& code, const AsmSource& source, std::vector<Finding>& findings) {
  const ptx::Module& module = code.module();
  if (!code.statement().context.may_be_copied || code.statement().context.is_in_asm_braces) return;
  // It opens or closes a block that spans several statements.
  if (std::ranges::count(module.text, '{') != std::ranges::count(module.text, '}')) return;
  for (std::uint32_t index = code.outside().size(); index < module.symbols.size(); ++index) {
    const ptx::Symbol& symbol = module.symbols[index];
    const bool is_label = symbol.kind == ptx::SymbolKind::label;
    if (symbol.scope != 0 || (!is_label && symbol.kind != ptx::SymbolKind::reg)) continue;
    const bool is_used =
        std::ranges::any_of(module.terms, [&](const Term& term) { return term.symbol == index && !term.declares; });
    if (!is_used || is_shared(code, symbol, source)) return;
    if (has_text(code.source(symbol.name_range.span()), "%=")) continue;
    Finding& finding = findings.emplace_back(kAsmUnscopedName.finding(
        symbol.name_range.span(),
        fmt::format("the {} '{}' is outside braces, so ptxas rejects a second copy of this statement in a function, as "
                    "inlining or unrolling makes",
                    is_label ? "label" : "register", symbol.name)));
    const auto size = static_cast<std::uint32_t>(module.text.find_last_not_of(kWhiteSpace) + 1);
    if (!has_text(module.text.substr(module.text.substr(0, size).rfind('\n') + 1), "//"))
      finding.fixes.push_back(
          {.title = "Put the template in braces", .edits = {{{0, 0, 0}, "{ "}, {{0, size, size}, " }"}}});
    return;
  }
}

}  // namespace clptx::lang::inline_asm
