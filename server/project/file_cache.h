#pragma once

#include <map>
#include <memory>
#include <system_error>

#include "support/files.h"

namespace clptx::project {

/// Keeps what was made of a file until the file changes.
template <class Value>
class FileCache {
 public:
  const Value& get(const fs::path& path, Value (*read)(const fs::path&)) {
    std::error_code missing;
    const Stamp stamp{fs::last_write_time(path, missing), fs::file_size(path, missing)};
    Entry& entry = entries_[path];
    if (!entry.value || entry.stamp != stamp) entry = {.stamp = stamp, .value = std::make_unique<Value>(read(path))};
    return *entry.value;
  }

 private:
  using Stamp = std::pair<fs::file_time_type, std::uintmax_t>;
  struct Entry {
    Stamp stamp;
    std::unique_ptr<Value> value;
  };
  std::map<fs::path, Entry> entries_;
};

}  // namespace clptx::project
