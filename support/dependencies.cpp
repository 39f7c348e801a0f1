#include "support/dependencies.h"

#include <sys/stat.h>

#include <utility>

namespace clptx {
namespace {

thread_local Dependencies* recorded = nullptr;

}  // namespace

DependencyRecorder::DependencyRecorder(Dependencies& into) : outer_(std::exchange(recorded, &into)) {}

DependencyRecorder::~DependencyRecorder() { recorded = outer_; }

void depend_on(const fs::path& path) {
  if (recorded == nullptr) return;
  std::error_code no_working_folder;
  recorded->insert(fs::absolute(path, no_working_folder));
}

void depend_on_contents(const fs::path& folder) {
  if (recorded != nullptr) depend_on(folder / "");
}

bool look_for_file(const fs::path& path) {
  depend_on(path);
  std::error_code missing;
  return fs::is_regular_file(path, missing);
}

FileStamp stamp_of(const fs::path& path) {
  depend_on(path);
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return {};
  return {status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

}  // namespace clptx
