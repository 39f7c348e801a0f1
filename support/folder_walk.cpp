#include "support/folder_walk.h"

namespace clptx {

FoundFiles walk_folder(const fs::path& folder, const std::function<bool(const fs::path&)>& wanted) {
  FoundFiles found;
  for (std::vector pending{folder}; !pending.empty();) {
    const fs::path next = std::move(pending.back());
    pending.pop_back();
    std::error_code error;
    for (fs::directory_iterator entry(next, error); entry != fs::end(entry); entry.increment(error)) {
      if (entry->path().filename().native().starts_with('.')) continue;
      std::error_code dangling;
      if (entry->is_directory(dangling) && !entry->is_symlink(dangling)) pending.push_back(entry->path());
      if (entry->is_regular_file(dangling) && wanted(entry->path())) found.files.push_back(entry->path());
    }
    if (error) found.unreadable.emplace_back(next, error);
  }
  std::ranges::sort(found.files);
  return found;
}

}  // namespace clptx
