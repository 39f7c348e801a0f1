#include "support/platform/shared_memory.h"

#include <sys/shm.h>
#include <sys/stat.h>

#include <cstdint>

namespace clptx::platform {

SharedMemory SharedMemory::create(std::size_t size) {
  return SharedMemory(shmget(IPC_PRIVATE, size, S_IRUSR | S_IWUSR));
}

SharedMemory::SharedMemory(int id) : id_(id) {
  shmid_ds status{};
  if (shmctl(id, IPC_STAT, &status) != 0) return;
  void* const address = shmat(id, nullptr, 0);
  if (reinterpret_cast<std::intptr_t>(address) != -1) bytes_ = {static_cast<std::byte*>(address), status.shm_segsz};
  // Linux lets others map it for as long as someone has it mapped.
  shmctl(id, IPC_RMID, nullptr);
}

SharedMemory::~SharedMemory() {
  if (!bytes_.empty()) shmdt(bytes_.data());
}

}  // namespace clptx::platform
