#pragma once

#include <chrono>
#include <map>

#include "support/dependencies.h"

namespace clptx::platform {

/// Tells when a path may have come to mean something else: its file is written, made or removed, or so is any folder or
/// symbolic link on the way to it. The path need not exist. Many editors report none of that.
class FileWatcher {
 public:
  using Time = std::chrono::system_clock::time_point;

  /// `is_source` tells by its name whether a file counts among a folder's contents.
  explicit FileWatcher(bool (*is_source)(const fs::path&));
  ~FileWatcher();
  FileWatcher(const FileWatcher&) = delete;
  FileWatcher& operator=(const FileWatcher&) = delete;

  /// Adds paths that were looked at after `since`. One that may have changed between then and now counts as changed.
  /// What cannot be watched is left to report().
  void watch(const Dependencies& paths, Time since);

  /// Takes another program's word that a file or folder has changed.
  void report(const fs::path& path);

  /// Readable when there is news from the system.
  [[nodiscard]] int descriptor() const { return descriptor_; }
  /// Returns watched paths. It does not wait.
  Dependencies take_changes();

 private:
  /// Watches each folder on the way. Returns whether something there has changed since then.
  bool follow(const std::string& path, Time since);
  [[nodiscard]] bool has_newer_source(const fs::path& folder, Time since) const;
  void read_events();
  void note_change(int watch, const std::string& name, bool is_folder);

  bool (*is_source_)(const fs::path&);
  int descriptor_;
  Dependencies watched_;
  Dependencies changed_;
  /// For each folder's watch and each name in it, the paths that lead through it. The empty name is for its contents.
  std::map<int, std::map<std::string, Dependencies>> dependents_;
};

}  // namespace clptx::platform
