// What clptx asks of the system beyond POSIX. A port to another system replaces this folder.
#pragma once

#include <cstdint>
#include <filesystem>

namespace clptx::platform {

/// Where clptx's own files are. They are found from the running program, so an installation can be moved.
std::filesystem::path program_folder();
inline std::filesystem::path shared_data_folder() { return program_folder().parent_path() / "share" / "clptx"; }

/// A container may be allowed far fewer than the machine has.
unsigned usable_processors();

std::uint64_t physical_memory();

/// Keeps up to `bytes` of freed memory in the process. Work that frees large blocks and takes them again otherwise
/// spends a tenth of its time or more in page faults.
void keep_freed_memory(int bytes);

/// Lets any thread wake one that waits in poll().
class Wakeup {
 public:
  Wakeup();
  ~Wakeup();
  Wakeup(const Wakeup&) = delete;
  Wakeup& operator=(const Wakeup&) = delete;

  /// Readable from signal() until clear().
  [[nodiscard]] int descriptor() const { return descriptor_; }
  void signal() const;
  void clear() const;

 private:
  int descriptor_;
};

}  // namespace clptx::platform
