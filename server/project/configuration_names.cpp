#include "server/project/configuration_names.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace clptx::project {

Strings names_by_difference(const std::vector<Strings>& traits, const std::string& alone) {
  constexpr std::size_t kLongest = 60;
  if (traits.size() == 1) return {alone};
  std::map<std::string_view, std::size_t> holders;
  for (const Strings& own : traits) {
    for (const std::string_view trait : std::set<std::string_view>(own.begin(), own.end())) ++holders[trait];
  }
  Strings names;
  for (const Strings& own : traits) {
    Strings telling;
    for (const std::string& trait : own) {
      if (holders[trait] < traits.size()) add_once(telling, trait);
    }
    std::string name = telling.empty() ? "default" : join(telling, " ");
    if (name.size() > kLongest) name = name.substr(0, std::min(name.rfind(' ', kLongest), kLongest)) + " ...";
    names.push_back(printable(name));
  }
  return names;
}

Strings numbered_apart(Strings names) {
  std::set<std::string> taken;
  std::map<std::string, std::size_t> repeats;
  for (std::string& name : names) {
    const std::string plain = name;
    while (!taken.insert(name).second) name = fmt::format("{} #{}", plain, ++repeats[plain] + 1);
  }
  return names;
}

std::string configuration_label(const Strings& names) {
  constexpr std::size_t kMostShown = 4;
  if (names.empty()) return "";
  Strings shown;
  for (const std::string& name : names) shown.push_back("'" + name + "'");
  if (names.size() > kMostShown) {
    shown.resize(kMostShown - 1);
    shown.push_back(fmt::format("{} more", names.size() - shown.size()));
  }
  return fmt::format(" (in configuration{} {})", names.size() > 1 ? "s" : "", join_prose(shown, "and"));
}

}  // namespace clptx::project
