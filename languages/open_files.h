#pragma once

#include "languages/workspace.h"

namespace clptx::lang {

/// The editor's texts of the files that may include others or be included. Any thread may use it.
class OpenFiles : public Workspace::Cache {
 public:
  using Texts = std::map<std::string, SharedText>;

  /// A null text closes the file.
  void set(const std::string& path, SharedText text) {
    const std::scoped_lock lock(mutex_);
    if (text) {
      texts_[path] = std::move(text);
    } else {
      texts_.erase(path);
    }
  }

  /// Null if the file is not open.
  [[nodiscard]] SharedText text_of(const std::string& path) const {
    const std::scoped_lock lock(mutex_);
    const auto found = texts_.find(path);
    return found == texts_.end() ? nullptr : found->second;
  }

  [[nodiscard]] Texts all() const {
    const std::scoped_lock lock(mutex_);
    return texts_;
  }

 private:
  mutable std::mutex mutex_;
  Texts texts_;
};

}  // namespace clptx::lang
