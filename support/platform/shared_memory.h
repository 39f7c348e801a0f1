// Memory that a helper program can map too, for data that would be slow to send through its socket.
#pragma once

#include <cstddef>
#include <span>

namespace clptx::platform {

/// It is freed when the last process unmaps it or ends. If the system refuses, it has no bytes.
class SharedMemory {
 public:
  static SharedMemory create(std::size_t size);
  /// Maps what another process created.
  explicit SharedMemory(int id);
  ~SharedMemory();
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;

  [[nodiscard]] int id() const { return id_; }
  [[nodiscard]] std::span<std::byte> bytes() const { return bytes_; }

 private:
  int id_;
  std::span<std::byte> bytes_;
};

}  // namespace clptx::platform
