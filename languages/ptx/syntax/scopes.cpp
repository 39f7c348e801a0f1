#include "languages/ptx/syntax/scopes.h"

#include <charconv>

namespace clptx::lang::ptx {

std::pair<std::string_view, std::string_view> split_number(std::string_view name) {
  std::size_t stem = name.size();
  while (stem > 0 && is_digit(name[stem - 1])) --stem;
  return {name.substr(0, stem), name.substr(stem)};
}

Scopes::Scopes(Module& module) : module_(module) { open(0); }

void Scopes::open(std::uint32_t offset) {
  module_.scopes.push_back({.range = {offset, offset}, .parent = open_.empty() ? kNone : open_.back().scope});
  open_.push_back({.scope = static_cast<std::uint32_t>(module_.scopes.size() - 1),
                   .first_bound = bound_.size(),
                   .first_waiting = waiting_.size()});
}

void Scopes::close(std::uint32_t offset) {
  const OpenScope closing = open_.back();
  module_.scopes[closing.scope].range.end = offset;
  if (closing.has_labels) {
    const auto first = waiting_.begin() + static_cast<std::ptrdiff_t>(closing.first_waiting);
    const auto is_label_here = [&](std::uint32_t index) {
      Term& term = module_.terms[index];
      const std::uint32_t symbol = find_here(module_.text_of(term.range));
      if (symbol == kNone || module_.symbols[symbol].kind != SymbolKind::label) return false;
      term.symbol = symbol;
      return true;
    };
    waiting_.erase(std::remove_if(first, waiting_.end(), is_label_here), waiting_.end());
  }
  for (; bound_.size() > closing.first_bound; bound_.pop_back()) {
    const Symbol& symbol = module_.symbols[bound_.back()];
    if (const std::uint32_t hidden = hidden_[bound_.back()]; hidden == kNone) {
      table_of(symbol).erase(symbol.name);
    } else {
      table_of(symbol)[symbol.name] = hidden;
    }
  }
  open_.pop_back();
}

void Scopes::bind(std::uint32_t symbol) {
  Symbol& added = module_.symbols[symbol];
  added.scope = open_.back().scope;
  std::uint32_t rival = kNone;
  if (added.count == 0) {
    rival = find_here(added.name);
  } else if (const auto found = numbered_.find(added.name); found != numbered_.end()) {
    rival = found->second;
  }
  if (rival != kNone && module_.symbols[rival].scope == added.scope) {
    added.duplicate_of = rival;
    return;
  }
  std::uint32_t& entry = table_of(added).try_emplace(added.name, kNone).first->second;
  hidden_.resize(module_.symbols.size(), kNone);
  hidden_[symbol] = std::exchange(entry, symbol);
  bound_.push_back(symbol);
  open_.back().has_labels = open_.back().has_labels || added.kind == SymbolKind::label;
}

std::uint32_t Scopes::find_numbered(std::string_view name) const {
  const auto [stem, digits] = split_number(name);
  std::uint32_t number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc()) return kNone;
  const auto found = numbered_.find(stem);
  std::uint32_t symbol = found == numbered_.end() ? kNone : found->second;
  while (symbol != kNone && number >= module_.symbols[symbol].count) symbol = hidden_[symbol];
  return symbol;
}

std::uint32_t Scopes::find(std::string_view name) const {
  const std::uint32_t numbered = find_numbered(name);
  if (numbered != kNone && module_.symbols[numbered].scope == open_.back().scope) return numbered;
  const auto plain = plain_.find(name);
  if (plain == plain_.end()) return numbered;
  const bool plain_is_inner =
      numbered == kNone || module_.symbols[plain->second].scope > module_.symbols[numbered].scope;
  return plain_is_inner ? plain->second : numbered;
}

std::uint32_t Scopes::find_here(std::string_view name) const {
  const std::uint32_t symbol = find(name);
  return symbol != kNone && module_.symbols[symbol].scope == open_.back().scope ? symbol : kNone;
}

void Scopes::resolve(std::uint32_t term) {
  Term& use = module_.terms[term];
  const std::string_view name = module_.text_of(use.range);
  use.symbol = find(name);
  if (use.symbol == kNone && name[0] == '%' && forms::form_tables().special_register(name)) {
    use.kind = TermKind::special_register;
  } else if (use.symbol == kNone || module_.symbols[use.symbol].kind == SymbolKind::label) {
    // A label further down in an inner scope hides the one that is known so far.
    waiting_.push_back(term);
  }
}

}  // namespace clptx::lang::ptx
