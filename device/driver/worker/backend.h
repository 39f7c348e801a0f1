// What each back end gives the driver process. Every failed call throws Error, naming the call and its code.
#pragma once

#include <dlfcn.h>

#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "device/driver/protocol.h"
#include "support/error.h"

namespace clptx::driver::worker {

/// The message is the compiler's log.
class SourceRejected : public Error {
  using Error::Error;
};

/// A kernel failed while it ran, which leaves a driver in no state to go on.
class KernelFault : public Error {
  using Error::Error;
};

/// One device, with the programs and buffers on it. Each call but a launch that does not wait returns once the device
/// has finished.
class DeviceContext {
 public:
  virtual ~DeviceContext() = default;
  /// It comes before any other call.
  [[nodiscard]] virtual Device describe() = 0;
  virtual void build(ObjectId program, const std::string& source, const std::string& options) = 0;
  virtual std::string binary(ObjectId program) = 0;
  virtual void allocate(ObjectId buffer, std::uint64_t size) = 0;
  virtual void write(ObjectId buffer, std::uint64_t offset, std::span<const char> bytes) = 0;
  virtual void fill(ObjectId buffer, std::uint64_t size, std::uint8_t byte) = 0;
  virtual void read(ObjectId buffer, std::uint64_t offset, std::span<char> bytes) = 0;
  /// Returns the seconds that the kernel took by the device's clock.
  virtual double launch(ObjectId program, const KernelLaunch& launch) = 0;
  /// Waits for the kernels that were only queued.
  virtual void finish() = 0;
  /// Ignores an object that is not its own.
  virtual void release(ObjectId object) = 0;
};

using DeviceContexts = std::vector<std::unique_ptr<DeviceContext>>;

/// Each throws Error, saying what to install, if it finds no device.
DeviceContexts find_opencl_devices();
DeviceContexts find_cuda_devices();

template <class Object>
Object& find_object(std::map<ObjectId, Object>& objects, ObjectId id) {
  const auto found = objects.find(id);
  if (found == objects.end()) throw Error("the program or buffer was lost with the driver, or is another device's");
  return found->second;
}

/// Finds a function of a vendor's library, which is opened at run time so that clptx needs none to start.
template <class Function>
Function* find_function(void* library, const char* name) {
  auto* const function = reinterpret_cast<Function*>(dlsym(library, name));
  if (function == nullptr) throw Error("the driver has no {}; install a newer one", name);
  return function;
}

}  // namespace clptx::driver::worker
