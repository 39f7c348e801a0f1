#include "model/database/search.h"

namespace clptx::db {

Strings near_names(const Database& database, std::string_view name) {
  const std::string lower = lower_case(name);
  std::size_t nearest = std::min<std::size_t>((unqualified(name).size() + 1) / 4, 3);
  Strings names;
  for (const IndexEntry& listed : database.index()) {
    if (dialect_of(listed.name) != dialect_of(name)) continue;
    if (std::max(listed.name.size(), name.size()) - std::min(listed.name.size(), name.size()) > nearest) continue;
    const std::size_t distance = edit_distance(lower, lower_case(listed.name));
    if (distance > nearest || listed.name == name) continue;
    if (std::exchange(nearest, distance) > distance) names.clear();
    names.emplace_back(listed.name);
  }
  // A slip of one key keeps the length.
  std::ranges::stable_partition(names, [&](const std::string& near) { return near.size() == name.size(); });
  return names;
}

}  // namespace clptx::db
