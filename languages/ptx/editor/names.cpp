
#include <charconv>

#include "languages/ptx/editor/features.h"

namespace clptx::lang::ptx {
namespace {

/// The names that one declarator gives: a name, or with a count, the name followed by each number below it.
struct NameSet {
  std::string_view stem;
  std::uint32_t count = 0;

  [[nodiscard]] bool has(std::string_view name) const {
    if (count == 0 || !name.starts_with(stem)) return count == 0 && name == stem;
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(name.data() + stem.size(), name.data() + name.size(), number);
    return error == std::errc() && end == name.data() + name.size() && number < count;
  }

  [[nodiscard]] bool meets(const NameSet& other) const {
    const auto first = [](const NameSet& set) { return std::string(set.stem) + (set.count > 0 ? "0" : ""); };
    return has(first(other)) || other.has(first(*this));
  }
};

/// The data of a .section and the operands of .loc name labels, variables and functions, and have no terms.
void add_debug_occurrences(const View& view, const Symbol& symbol, std::vector<Mention>& found) {
  const Module& module = view.module();
  const auto is_namesake = [&](const Symbol& other) { return &other != &symbol && other.name == symbol.name; };
  if (symbol.space == "reg" || symbol.count > 0 ||
      (symbol.scope != 0 && std::ranges::any_of(module.symbols, is_namesake)))
    return;
  for (const Statement& statement : module.statements) {
    const std::string_view head = view.code(statement.head);
    if (statement.kind != StatementKind::directive || (head != ".section" && head != ".loc")) continue;
    const std::string_view code = view.code().substr(0, statement.range.end);
    for (std::size_t at = code.find(symbol.name, statement.head.end); at != std::string_view::npos;) {
      const Range word = view.word_under(at);
      if (view.code(word) == symbol.name && !module.term_at(word.begin)) found.push_back({.span = word.span()});
      at = code.find(symbol.name, std::max<std::size_t>(word.end, at + 1));
    }
  }
}

void check_is_ptx_name(const NameSet& names) {
  const std::string_view name = names.stem;
  const bool has_sigil = name.starts_with('%') || name.starts_with('$') || name.starts_with('_');
  const std::string_view rest = name.substr(has_sigil ? 1 : 0);
  if (rest.empty() || !std::ranges::all_of(rest, is_ptx_name_char) || (!has_sigil && is_digit(name[0])))
    throw Error("'{}' is not a PTX name: it takes letters, digits, _ and $, after a letter, _, $ or %", name);
  if (names.count > 0 && is_digit(name.back()))
    throw Error("'{0}' ends in a digit, so the names that {0}<{1}> declares would be ambiguous", name, names.count);
  const auto is_special = [&](const forms::SpecialRegister& special) {
    return names.meets({.stem = special.name, .count = static_cast<std::uint32_t>(special.count)});
  };
  if (name == "WARP_SZ" || std::ranges::any_of(forms::form_tables().special_registers, is_special))
    throw Error("'{}' is predefined in PTX", name);
}

/// Refuses any name that stands anywhere in the symbol's scope, even where shadowing would make it harmless.
void check_is_free(const View& view, const Symbol& symbol, const NameSet& names) {
  const Module& module = view.module();
  for (const Term& term : module.terms) {
    if (term.kind != TermKind::name ||
        (symbol.scope != 0 && !module.scopes[symbol.scope].range.touches(term.range.begin)))
      continue;
    const NameSet there{.stem = view.code(term.range),
                        .count = term.declares && term.symbol != kNone ? module.symbols[term.symbol].count : 0};
    if (names.meets(there)) {
      throw Error("'{}' is taken: {}{} stands in the same scope", names.stem, there.stem,
                  there.count > 0 ? fmt::format("<{}>", there.count) : "");
    }
  }
}

}  // namespace

const Term* name_at(const View& view, std::uint32_t offset) {
  const Term* term = view.module().term_at(offset);
  return term && term->symbol != kNone ? term : nullptr;
}

std::vector<Mention> mentions(const View& view, const Term& name) {
  std::vector<Mention> found;
  for (const Term& term : view.module().terms) {
    if (term.symbol == name.symbol &&
        (name.declares || term.declares || view.code(term.range) == view.code(name.range)))
      found.push_back(
          {.span = term.range.span(), .is_declaration = term.declares, .is_write = term.access != forms::Access::read});
  }
  add_debug_occurrences(view, view.module().symbols[name.symbol], found);
  std::ranges::sort(found, {}, &Mention::span);
  return found;
}

std::vector<Edit> rename(const View& view, const Term& name, const std::string& new_name) {
  if (new_name == view.code(name.range)) return {};
  const Symbol& symbol = view.module().symbols[name.symbol];
  const bool leaves_family = symbol.count > 0 && !name.declares;
  const NameSet names{.stem = new_name, .count = leaves_family ? 0 : symbol.count};
  check_is_ptx_name(names);
  check_is_free(view, symbol, names);

  std::vector<Edit> edits;
  for (const auto& [range, is_declaration, is_write] : mentions(view, name)) {
    if (leaves_family && is_declaration) {
      const auto end = static_cast<std::uint32_t>(view.code().find('>', range.end) + 1);
      if (end == 0 || end > symbol.declaration.end) throw Error("the declaration of '{}' is not complete", symbol.name);
      edits.push_back({.span = {.file = 0, .begin = end, .end = end}, .text = ", " + new_name});
    } else {
      const auto end = static_cast<std::uint32_t>(leaves_family ? range.end : range.begin + symbol.name.size());
      edits.push_back({.span = {.file = 0, .begin = range.begin, .end = end}, .text = new_name});
    }
  }
  return edits;
}

}  // namespace clptx::lang::ptx
