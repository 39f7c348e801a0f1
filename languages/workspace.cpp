#include "languages/workspace.h"

#include "support/folder_walk.h"

namespace clptx::lang {

bool is_project_root(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(folder / ".git", unreadable) || fs::exists(folder / kProjectFileName, unreadable);
}

fs::path project_root(const fs::path& folder) {
  std::error_code unreadable;
  const fs::path working = fs::current_path(unreadable);
  std::optional<fs::path> configured;
  bool is_below_working = false;
  for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
    if (fs::exists(above / ".git", unreadable)) return above;
    if (!configured && fs::exists(above / kProjectFileName, unreadable)) configured = above;
    is_below_working = is_below_working || above == working;
  }
  return configured.value_or(is_below_working ? working : folder);
}

Configuration Workspace::configuration_of(const fs::path& file, const std::string& name) {
  const std::scoped_lock lock(configure_mutex_);
  return configure_(file, name);
}

std::vector<Configuration> Workspace::configurations_of(const fs::path& file) {
  std::vector<Configuration> all{configuration_of(file)};
  const Strings names = all.front().all_names;
  for (const std::string& name : std::span(names).subspan(1)) all.push_back(configuration_of(file, name));
  return all;
}

void Workspace::forget(const fs::path& folder) {
  const std::scoped_lock lock(caches_mutex_);
  for (const auto& [kind, kept] : caches_) kept->forget(folder);
}

Strings SearchScope::paths(const Strings& extensions) const {
  const auto is_wanted = [&](const fs::path& path) { return has_extension(path, extensions); };
  Strings found;
  for (const fs::path& folder : folders) {
    for (const fs::path& path : walk_folder(folder, is_wanted).files) found.push_back(path);
  }
  std::error_code error;
  for (fs::directory_iterator entry(neighbours, error); !error && entry != fs::end(entry); entry.increment(error)) {
    if (is_wanted(entry->path())) found.push_back(entry->path());
  }
  std::ranges::stable_partition(found, [&](const std::string& path) { return path.ends_with(extensions.front()); });
  Strings all;
  for (const SourceText& file : open_files) all.push_back(file.path);
  std::erase_if(found, [&](const std::string& path) { return contains(all, path); });
  append(all, std::move(found));
  return all;
}

}  // namespace clptx::lang
