#include "support/platform/file_watcher.h"

#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <deque>
#include <optional>
#include <utility>

namespace clptx::platform {
namespace {

/// Nothing if there is no such entry. A symbolic link is not followed.
std::optional<bool> is_newer(const fs::path& path, FileWatcher::Time since) {
  // The times of files come from a clock that lags by up to one tick.
  constexpr std::chrono::milliseconds kLongestTick{10};
  struct stat status{};
  if (lstat(path.c_str(), &status) != 0) return std::nullopt;
  return std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec) +
             kLongestTick >=
         since.time_since_epoch();
}

}  // namespace

FileWatcher::FileWatcher(bool (*is_source)(const fs::path&))
    : is_source_(is_source), descriptor_(inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {}

FileWatcher::~FileWatcher() { close(descriptor_); }

void FileWatcher::watch(const Dependencies& paths, Time since) {
  for (const std::string& path : paths) {
    if (watched_.insert(path).second && follow(path, since)) changed_.insert(path);
  }
}

bool FileWatcher::follow(const std::string& path, Time since) {
  constexpr int kMostLinks = 40;
  constexpr std::uint32_t kEvents = IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_ATTRIB | IN_ONLYDIR;
  const fs::path whole = path;
  std::deque<fs::path> names(whole.begin(), whole.end());
  fs::path folder = "/";
  bool is_folder_newer = false;
  bool was_replaced = false;
  for (int links = 0; !names.empty() && links < kMostLinks;) {
    const fs::path name = std::move(names.front());
    names.pop_front();
    if (name.empty() && !names.empty()) continue;
    if (const int watch = inotify_add_watch(descriptor_, folder.c_str(), kEvents); watch >= 0)
      dependents_[watch][name].insert(path);
    if (name.empty()) return was_replaced || is_folder_newer || has_newer_source(folder, since);

    const fs::path entry = folder / name;
    const std::optional<bool> is_entry_newer = is_newer(entry, since);
    if (!is_entry_newer) break;
    was_replaced |= is_folder_newer && *is_entry_newer;
    std::error_code is_no_link;
    if (const fs::path target = fs::read_symlink(entry, is_no_link); !is_no_link) {
      names.insert(names.begin(), target.begin(), target.end());
      ++links;
    } else {
      folder = entry;
      is_folder_newer = *is_entry_newer;
    }
  }
  return was_replaced || is_folder_newer;
}

bool FileWatcher::has_newer_source(const fs::path& folder, Time since) const {
  if (since == Time::max()) return false;
  std::error_code unreadable;
  for (fs::directory_iterator entry(folder, unreadable); entry != fs::end(entry); entry.increment(unreadable)) {
    if (is_source_(entry->path()) && is_newer(entry->path(), since).value_or(true)) return true;
  }
  return false;
}

void FileWatcher::report(const fs::path& path) {
  if (watched_.contains(path)) changed_.insert(path);
  const std::string inside = path / "";
  for (auto next = watched_.lower_bound(inside); next != watched_.end() && next->starts_with(inside); ++next)
    changed_.insert(*next);
  const std::string contents = path.parent_path() / "";
  if (std::error_code gone; watched_.contains(contents) && (is_source_(path) || fs::is_directory(path, gone)))
    changed_.insert(contents);
}

void FileWatcher::note_change(int watch, const std::string& name, bool is_folder) {
  const auto folder = dependents_.find(watch);
  if (folder == dependents_.end()) return;
  // They are listed anew when their paths are followed again, which may be by another way.
  if (auto named = folder->second.extract(name)) changed_.merge(named.mapped());
  if (!is_folder && !is_source_(name)) return;
  if (auto contents = folder->second.extract("")) changed_.merge(contents.mapped());
}

void FileWatcher::read_events() {
  std::array<char, 16384> events;
  const ssize_t size = read(descriptor_, events.data(), events.size());
  for (ssize_t at = 0; at < size;) {
    inotify_event event{};
    std::memcpy(&event, events.data() + at, sizeof event);
    if (event.len > 0) note_change(event.wd, events.data() + at + sizeof event, (event.mask & IN_ISDIR) != 0);
    if ((event.mask & IN_Q_OVERFLOW) != 0) changed_ = watched_;
    if (auto gone = dependents_.extract((event.mask & IN_IGNORED) != 0 ? event.wd : -1)) {
      for (auto& [name, paths] : gone.mapped()) changed_.merge(paths);
    }
    at += static_cast<ssize_t>(sizeof event + event.len);
  }
}

Dependencies FileWatcher::take_changes() {
  read_events();
  for (const std::string& path : changed_) follow(path, Time::max());
  return std::exchange(changed_, {});
}

}  // namespace clptx::platform
