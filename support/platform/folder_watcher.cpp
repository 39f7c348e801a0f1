#include "support/platform/folder_watcher.h"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "support/files.h"

namespace clptx::platform {

FolderWatcher::FolderWatcher() : descriptor_(inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {}

FolderWatcher::~FolderWatcher() { close(descriptor_); }

void FolderWatcher::watch(const std::set<std::string>& folders) {
  std::set<int> unwanted;
  std::erase_if(watches_, [&](const auto& watched) {
    return !folders.contains(watched.first) && (unwanted.insert(watched.second), true);
  });
  for (const std::string& folder : folders) {
    if (!watches_.contains(folder)) {
      const int added =
          inotify_add_watch(descriptor_, folder.c_str(), IN_CLOSE_WRITE | IN_MOVE | IN_DELETE | IN_ONLYDIR);
      if (added < 0) continue;
      watches_[folder] = added;
    }
    // Two paths to one folder share a watch.
    unwanted.erase(watches_[folder]);
  }
  for (const int old : unwanted) inotify_rm_watch(descriptor_, old);
}

std::set<std::string> FolderWatcher::take_changes() {
  std::set<std::string> paths;
  std::array<char, 16384> events{};
  const ssize_t size = read(descriptor_, events.data(), events.size());
  for (ssize_t at = 0; at < size;) {
    inotify_event event{};
    std::memcpy(&event, events.data() + at, sizeof event);
    const char* name = events.data() + at + sizeof event;
    for (const auto& [folder, watch] : watches_) {
      if (watch == event.wd && event.len > 0) paths.insert(fs::path(folder) / name);
    }
    if ((event.mask & IN_IGNORED) != 0)
      std::erase_if(watches_, [gone = event.wd](const auto& watched) { return watched.second == gone; });
    at += static_cast<ssize_t>(sizeof event + event.len);
  }
  return paths;
}

}  // namespace clptx::platform
