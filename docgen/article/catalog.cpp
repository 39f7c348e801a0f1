#include "docgen/article/catalog.h"

#include <set>

namespace clptx::article {

constexpr std::size_t kLongestFileName = 160;

Catalog::Catalog(const Database& database) {
  std::map<db::PageRef, Strings> first_page_of;
  std::set<db::PageRef> used;
  for (const db::IndexEntry& listed : database.index()) {
    const Symbol symbol = database.symbol(std::string(listed.name)).value_or(Symbol{});
    if (!symbol.pages.empty()) first_page_of[symbol.pages.front()].push_back(symbol.name);
    used.insert(symbol.pages.begin(), symbol.pages.end());
  }
  file_names_.claim("index");
  for (const db::PageRef& reference : database.pages()) {
    Page page = database.page(reference);
    const bool is_topmost = database.find_page(reference.id) == reference;
    const bool lost_its_names = !page.names.empty() && reference.layer == 0;
    if (!used.contains(reference) && (!is_topmost || lost_its_names)) continue;
    for (const std::string& name : first_page_of[reference]) targets_[name] = entries_.size();
    targets_.try_emplace(page.id, entries_.size());
    entries_.push_back({.slug = file_names_.claim(reference.id), .page = std::move(page)});
  }
}

const Catalog::Entry* Catalog::find(const std::string& target) const {
  const auto found = targets_.find(target);
  return found == targets_.end() ? nullptr : &entries_[found->second];
}

std::string FileNames::claim(std::string_view name) {
  const std::string safe = file_name_for(name);
  const int count = ++claims_[lower_case(safe)];
  return count == 1 ? safe : claim(safe.substr(0, kLongestFileName / 2) + "-" + std::to_string(count));
}

std::string file_name_for(std::string_view name) {
  const db::Dialect dialect = db::dialect_of(name);
  name = db::unqualified(name);
  std::string safe(name.substr(std::min(name.find_first_not_of(".-%"), name.size()), kLongestFileName));
  std::ranges::replace_if(safe, [](char c) { return !is_word_char(c) && c != '.' && c != '-'; }, '_');
  if (dialect != db::Dialect::opencl) return std::string(db::dialect_name(dialect)) + "." + safe;
  return safe.empty() ? "page" : safe;
}

}  // namespace clptx::article
