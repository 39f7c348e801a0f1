#pragma once

#include <map>
#include <memory>

#include "support/dependencies.h"

namespace clptx::project {

/// Keeps what was made of a file until the file changes.
template <class Value>
class FileCache {
 public:
  const Value& get(const fs::path& path, Value (*read)(const fs::path&)) {
    const FileStamp stamp = stamp_of(path);
    Entry& entry = entries_[path];
    if (!entry.value || entry.stamp != stamp) entry = {.stamp = stamp, .value = std::make_unique<Value>(read(path))};
    return *entry.value;
  }

 private:
  struct Entry {
    FileStamp stamp;
    std::unique_ptr<Value> value;
  };
  std::map<fs::path, Entry> entries_;
};

}  // namespace clptx::project
