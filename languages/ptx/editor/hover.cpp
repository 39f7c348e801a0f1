
#include <fmt/format.h>

#include "docgen/article/fragment_article.h"
#include "docgen/article/ptx_article.h"
#include "languages/ptx/editor/features.h"
#include "model/database/ptx_guide.h"
#include "model/forms/constants.h"

namespace clptx::lang::ptx {
namespace {

std::string describe_storage(const Symbol& symbol) {
  std::string type = symbol.type ? fmt::format(" of type .{}", symbol.type->name) : "";
  if (symbol.lanes > 1) type += fmt::format(", with {} elements", symbol.lanes);
  if (symbol.count > 0)
    return fmt::format("One of {1} variables, {0}0 to {0}{2},{3}.", symbol.name, symbol.count, symbol.count - 1, type);
  if (symbol.kind == SymbolKind::parameter) return fmt::format("A parameter{}.", type);
  if (symbol.kind == SymbolKind::reg) return fmt::format("A register{}.", type);
  return fmt::format("A variable in the .{} state space{}{}.", symbol.space, type.empty() ? "" : ",", type);
}

Blocks describe_symbol(const View& view, const Symbol& symbol) {
  std::string declaration = declaration_of(view, symbol);
  if (declaration.empty()) return {};
  if (symbol.kind == SymbolKind::label) return {code_block(declaration, "ptx"), paragraph("A label.")};
  if (symbol.function == kNone) {
    const std::string storage = describe_storage(symbol);
    return {code_block(declaration, "ptx"),
            paragraph(symbol.kind == SymbolKind::reg ? replace_all(storage, " variables,", " registers,") : storage)};
  }
  constexpr std::size_t kLongestLine = 100;
  if (declaration.size() > kLongestLine)
    declaration = replace_all(replace_all(declaration, ", .", ",\n    ."), std::string(symbol.name) + "(.",
                              std::string(symbol.name) + "(\n    .");
  return {code_block(declaration, "ptx")};
}

Blocks describe_term(const View& view, const db::Database& database, const Term& term, const Cursor& cursor) {
  const std::string_view text = view.code(term.range);
  switch (term.kind) {
    case TermKind::name:
      return term.symbol == kNone ? article::ptx_name_hover(database, text.starts_with('%') ? text : "")
                                  : describe_symbol(view, view.module().symbols[term.symbol]);
    case TermKind::special_register:
      return article::ptx_name_hover(database, text);
    case TermKind::sink:
      return {paragraph({code_run("_"), {.text = " stands for no name: a result that goes here is discarded."}})};
    default:
      break;
  }
  const auto parameter = cursor.in_address ? std::nullopt : view.parameter_at(cursor);
  const std::string_view before = trim(view.code({cursor.head.begin, term.range.begin}));
  const bool is_negated = before.ends_with('-');
  // A selector is no float.
  const bool has_type = parameter && !forms::is_encoded(view.squeezed(cursor.head), parameter->name);
  return describe_literal(text, is_negated, has_type ? parameter->type : "");
}

Blocks describe_target(std::string_view name) {
  const auto target = forms::Target::parse(name);
  const auto& targets = forms::form_tables().targets;
  const auto known = target ? targets.find(*target) : targets.end();
  if (known == targets.end()) return {};
  std::string_view reach = "this and every later architecture";
  if (known->first.suffix == 'a') reach = "this architecture only, whose own features it may use";
  if (known->first.suffix == 'f') reach = "this and later architectures of the same family, whose features it may use";
  return {code_block(".target " + std::string(name), "ptx"),
          paragraph(
              fmt::format("The code runs on {}. The target needs PTX ISA {} or later.", reach, known->second.text()))};
}

/// For the cursor on the x of %tid.x, the term %tid.
const Term* term_under(const View& view, Range word) {
  const Term* term = view.module().term_at(word.begin);
  if (!term || word.begin == word.end) return nullptr;
  return word.begin < term->range.end || term->selected ? term : nullptr;
}

}  // namespace

Blocks operand_role(const View& view, const db::Database& database, std::uint32_t offset) {
  const Cursor cursor = view.cursor(offset);
  const auto parameter = view.parameter_at(cursor);
  const std::string mnemonic = view.squeezed(cursor.head);
  const auto guide = parameter ? db::Guide::find(database, mnemonic) : std::nullopt;
  if (!parameter || !guide) return {};
  Text role{{.text = "Operand "}, code_run(std::string(parameter->name)), {.text = " of "}, code_run(mnemonic)};
  const Text meaning = guide->operand(parameter->name, mnemonic);
  role.push_back({.text = meaning.empty() ? "." : ": "});
  append(role, meaning);
  Blocks blocks = constant_meaning(view, offset);
  append(blocks, article::register_elements(mnemonic, parameter->name, cursor.element));
  blocks.push_back(paragraph(std::move(role)));
  return blocks;
}

std::optional<Hover> hover(const View& view, const db::Database& database, std::uint32_t offset) {
  const Range word = view.word_under(offset);
  const Cursor cursor = view.cursor(offset);
  Hover found{.span = word.span()};
  if (const Term* term = term_under(view, word)) {
    found = {.span = {.file = 0, .begin = term->range.begin, .end = std::max(term->range.end, word.end)},
             .blocks = describe_term(view, database, *term, cursor)};
    if (!found.blocks.empty()) append(found.blocks, operand_role(view, database, offset));
  } else if (cursor.place == Cursor::Place::mnemonic && word.begin < word.end) {
    const std::size_t focus = view.squeezed({cursor.head.begin, std::max(word.begin, cursor.head.begin)}).size();
    found = {.span = cursor.head.span(),
             .blocks = article::mnemonic_hover(database, view.squeezed(cursor.head),
                                               focus > 0 ? focus + 1 : std::string::npos)};
  } else if (cursor.place == Cursor::Place::directive) {
    const std::string_view text = view.code(word);
    found.blocks = text.starts_with('.') ? article::ptx_name_hover(database, text) : describe_target(text);
  }
  return found.blocks.empty() ? std::nullopt : std::optional(std::move(found));
}

std::string subject(const View& view, const db::Database& database, std::uint32_t offset) {
  const Cursor cursor = view.cursor(offset);
  std::string name(view.code(view.word_under(offset)));
  if (cursor.place == Cursor::Place::mnemonic) {
    std::string mnemonic = view.squeezed(cursor.head);
    if (has_text(mnemonic, ".") && !forms::readings_of(mnemonic).empty()) return mnemonic;
    name = mnemonic.substr(0, mnemonic.find('.'));
  } else if (const Term* term = term_under(view, view.word_under(offset))) {
    name = term->kind == TermKind::special_register ? view.code(term->range) : "";
  } else if (cursor.place != Cursor::Place::directive || !name.starts_with('.')) {
    return "";
  }
  return !name.empty() && database.has(article::symbol_name(name)) ? article::symbol_name(name) : "";
}

}  // namespace clptx::lang::ptx
