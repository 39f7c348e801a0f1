#pragma once

#include <map>
#include <set>
#include <string>

#include "support/text.h"

namespace clptx::platform {

/// Tells which files in some folders have been written, moved or removed. Many editors do not report that.
class FolderWatcher {
 public:
  FolderWatcher();
  ~FolderWatcher();
  FolderWatcher(const FolderWatcher&) = delete;
  FolderWatcher& operator=(const FolderWatcher&) = delete;

  /// Watches these folders and no others. One that cannot be watched is left to the editor's own reports.
  void watch(const std::set<std::string>& folders);

  /// Readable while changes wait.
  [[nodiscard]] int descriptor() const { return descriptor_; }
  std::set<std::string> take_changes();

 private:
  int descriptor_;
  std::map<std::string, int> watches_;
};

}  // namespace clptx::platform
