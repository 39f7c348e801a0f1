// Which paths a result was made from, so that the editor can make it again when one changes. Code that looks for a file
// notes the path first, since a file that is absent is as much a part of the result as one that is there.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <tuple>

#include "support/files.h"

namespace clptx {

/// Absolute paths. One that ends in "/" stands for the sources and subfolders that are directly in a folder.
using Dependencies = std::set<std::string>;

/// Collects what its thread notes for as long as it lives. With none, noting does nothing.
class DependencyRecorder {
 public:
  explicit DependencyRecorder(Dependencies& into);
  ~DependencyRecorder();
  DependencyRecorder(const DependencyRecorder&) = delete;
  DependencyRecorder& operator=(const DependencyRecorder&) = delete;

 private:
  Dependencies* outer_;
};

void depend_on(const fs::path& path);
void depend_on_contents(const fs::path& folder);

/// Notes the path, and tells whether it leads to a regular file.
bool look_for_file(const fs::path& path);

/// It changes when a file is written or another takes its place.
using FileStamp = std::tuple<std::uint64_t, std::int64_t, std::int64_t, std::int64_t>;

/// Notes the path too.
FileStamp stamp_of(const fs::path& path);

}  // namespace clptx
