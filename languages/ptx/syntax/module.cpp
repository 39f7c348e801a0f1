#include "languages/ptx/syntax/module.h"

#include "languages/ptx/syntax/parser.h"

namespace clptx::lang::ptx {
namespace {

/// The last of a sorted array's items that begins at or before the offset, or null.
template <class Item>
const Item* last_from(const std::vector<Item>& items, std::uint32_t offset) {
  const auto after = std::ranges::upper_bound(items, offset, {}, [](const Item& item) { return item.range.begin; });
  return after == items.begin() ? nullptr : &*std::prev(after);
}

template <class Item>
const Item* touching(const std::vector<Item>& items, std::uint32_t offset) {
  const Item* const item = last_from(items, offset);
  return item && item->range.touches(offset) ? item : nullptr;
}

}  // namespace

std::string Module::mnemonic_of(const Statement& statement) const {
  const std::string_view head = text_of(statement.head);
  std::string mnemonic;
  Lexer lexer(head);
  for (Token token = lexer.next(); token.kind != TokenKind::end; token = lexer.next())
    mnemonic += head.substr(token.range.begin, lexer.skip_modifiers() - token.range.begin);
  return mnemonic;
}

std::span<const Operand> Module::parts_of(const Operand& operand) const {
  const auto from = [&](std::uint32_t offset) {
    return std::ranges::lower_bound(address_parts, offset, {}, [](const Operand& part) { return part.range.begin; });
  };
  return {from(operand.range.begin), from(operand.range.end)};
}

const Statement* Module::statement_from(std::uint32_t offset) const { return last_from(statements, offset); }

const Statement* Module::statement_at(std::uint32_t offset) const { return touching(statements, offset); }

const Term* Module::term_at(std::uint32_t offset) const { return touching(terms, offset); }

std::uint32_t Module::scope_at(std::uint32_t offset) const {
  auto scope = static_cast<std::uint32_t>(last_from(scopes, offset) - scopes.data());
  while (scope > 0 && !scopes[scope].range.touches(offset)) scope = scopes[scope].parent;
  return scope;
}

Module parse_module(std::string_view text, std::span<const Range> skipped_bodies) {
  Module module;
  module.text = text;
  // More than compilers' output needs. Growing would cost a fifth of the time, and pages that stay unused cost nothing.
  module.statements.reserve(text.size() / 24);
  module.operands.reserve(text.size() / 10);
  module.terms.reserve(text.size() / 8);
  Parser(module, skipped_bodies).parse();
  return module;
}

Module parse_fragment(std::string_view text, const forms::Platform& platform, std::span<const OutsideOperand> outside) {
  Module module;
  module.text = text;
  module.platform = platform;
  module.is_fragment = true;
  for (const OutsideOperand& operand : outside) {
    module.symbols.push_back({.name = operand.name,
                              .kind = operand.constant ? SymbolKind::constant : SymbolKind::reg,
                              .space = operand.constant ? "" : "reg",
                              .type = forms::form_tables().type(operand.type),
                              .value = operand.value});
  }
  Parser(module).parse();
  return module;
}

}  // namespace clptx::lang::ptx
