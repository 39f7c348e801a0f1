#include "docgen/render/site_map.h"

#include <array>

#include "docgen/render/form_builder.h"
#include "model/forms/match.h"

namespace clptx::render {
namespace {

constexpr std::string_view kRuleCategory = "Rules";
constexpr std::string_view kImportedCategory = "Other";

/// The languages come first, in the order of Dialect.
constexpr std::array<std::string_view, 5> kIndexGroups{"OpenCL C", "PTX", "CUDA", "Linter", "Imported pages"};

/// Returns an index of kIndexGroups, and the category's title.
std::pair<std::size_t, std::string> place_in_index(const db::Page& page) {
  if (!page.origin.file.empty())
    return {kIndexGroups.size() - 1, page.category.empty() ? std::string(kImportedCategory) : page.category};
  return {page.category == kRuleCategory ? db::kDialects.size() : static_cast<std::size_t>(db::dialect_of(page.id)),
          page.category};
}

}  // namespace

SiteMap::SiteMap(const db::Database& database) : catalog_(database) {
  article::FileNames files = catalog_.file_names();
  add_categories(files);
  for (const db::IndexEntry& listed : database.index())
    add_name(database.symbol(std::string(listed.name)).value_or(db::Symbol{}), files);
  for (const Catalog::Entry& entry : catalog_.entries())
    targets_.try_emplace(entry.page.id, LinkTarget{.url = url_of(entry)});
}

void SiteMap::add_categories(article::FileNames& files) {
  std::map<std::pair<std::size_t, std::string>, std::vector<const Catalog::Entry*>> places;
  for (const Catalog::Entry& entry : catalog_.entries()) places[place_in_index(entry.page)].push_back(&entry);
  for (auto& [place, entries] : places) {
    std::ranges::stable_sort(entries, {}, [](const Catalog::Entry* entry) { return lower_case(entry->page.title); });
    categories_.push_back({.group = std::string(kIndexGroups.at(place.first)),
                           .title = place.second,
                           .url = files.claim("index-" + join(split(lower_case(place.second), " :,"), "-")) + ".html",
                           .entries = std::move(entries)});
  }
}

void SiteMap::add_name(db::Symbol symbol, article::FileNames& files) {
  const Catalog::Entry* family = symbol.pages.empty() ? nullptr : catalog_.find(symbol.name);
  const bool names_its_family = family != nullptr && family->page.id == symbol.name;
  const bool stands_alone = symbol.pages.size() != 1 || (!symbol.parts.empty() && !names_its_family);
  std::string url = stands_alone ? files.claim(symbol.name) + ".html" : url_of(*family);
  if (!stands_alone && symbol.kind != db::Symbol::Kind::function && family->page.names.size() > 1)
    url += "#" + name_anchor(db::unqualified(symbol.name));
  targets_[symbol.name] = {.url = url, .kind = symbol.kind};
  if (!stands_alone) return;
  with_own_page_.insert(symbol.name);
  name_pages_.push_back({.symbol = std::move(symbol), .url = url, .family = family});
}

const SiteMap::Category& SiteMap::category_of(const Catalog::Entry& entry) const {
  const auto place = place_in_index(entry.page);
  return *std::ranges::find_if(categories_, [&](const Category& category) {
    return category.title == place.second && category.group == kIndexGroups.at(place.first);
  });
}

const LinkTarget* SiteMap::find(const std::string& target) const {
  if (const auto found = targets_.find(target); found != targets_.end()) return &found->second;
  const std::size_t last_modifier = target.rfind('.');
  const bool has_modifier = db::dialect_of(target) == db::Dialect::ptx && last_modifier != std::string::npos;
  constexpr std::size_t kLongestInstruction = 200;
  if (!has_modifier || target.size() > kLongestInstruction) return nullptr;
  if (forms::readings_of(db::unqualified(target)).empty()) return find(target.substr(0, last_modifier));
  return &(targets_[target] = {.url = builder_url(db::unqualified(target))});
}

}  // namespace clptx::render
