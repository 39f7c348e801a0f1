// The GPU drivers, in a child process, for one thread at a time. Programs and buffers stay on their device between
// calls.
//
// A crash, a hang, a kernel's fault or a `give_up` that says so throws WorkerLost, and loses every program and buffer:
// using one after that throws Error. The next call starts a new process. Any other Error loses nothing.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "device/driver/protocol.h"
#include "support/platform/worker.h"

namespace clptx::driver {

/// The driver's compiler rejected the source. The message holds its log.
class BuildFailure : public Error {
  using Error::Error;
};

/// Copies name one object, which is freed after the last of them goes.
struct DeviceProgram {
  std::uint32_t device = 0;
  std::shared_ptr<const ObjectId> id;
};

struct DeviceBuffer {
  std::uint32_t device = 0;
  std::shared_ptr<const ObjectId> id;
  std::uint64_t size = 0;
};

inline KernelArgument buffer_argument(const DeviceBuffer& buffer) {
  return {.kind = KernelArgument::Kind::buffer, .buffer = *buffer.id};
}

inline KernelArgument local_argument(std::uint64_t bytes) {
  return {.kind = KernelArgument::Kind::local, .local_bytes = bytes};
}

/// The value must have the size of the kernel's parameter.
template <class Value>
  requires std::is_trivially_copyable_v<Value>
KernelArgument value_argument(const Value& value) {
  return {.bytes = std::string(reinterpret_cast<const char*>(&value), sizeof value)};
}

/// While one lives, a Driver on its thread takes over the process that the last such Driver left, which saves loading
/// the vendors' libraries and making a context. That process ends by itself after a few idle minutes.
class WarmDriverScope {
 public:
  WarmDriverScope();
  ~WarmDriverScope();
  WarmDriverScope(const WarmDriverScope&) = delete;
  WarmDriverScope& operator=(const WarmDriverScope&) = delete;
};

struct DriverProcess;

class Driver {
 public:
  /// The time limit is for each call.
  explicit Driver(platform::ProcessLimits limits);

  DeviceList devices();

  /// The source is OpenCL C or PTX, as the device's back end takes. Throws BuildFailure if it is rejected.
  DeviceProgram build(const Device& device, const std::string& source, const std::string& options = "");

  /// What an OpenCL driver made of the source. NVIDIA's gives PTX.
  std::string binary(const DeviceProgram& program);

  /// Its contents are undefined.
  DeviceBuffer allocate(const Device& device, std::uint64_t size);
  void fill(const DeviceBuffer& buffer, std::uint8_t byte);
  void write_bytes(const DeviceBuffer& buffer, std::span<const std::byte> bytes, std::uint64_t offset = 0);
  void read_bytes(const DeviceBuffer& buffer, std::span<std::byte> bytes, std::uint64_t offset = 0);

  /// Writes a vector, an array or a string at the buffer's start.
  void write(const DeviceBuffer& buffer, const auto& values) { write_bytes(buffer, std::as_bytes(std::span(values))); }

  /// Reads the first `count` values.
  template <class Value>
  std::vector<Value> read(const DeviceBuffer& buffer, std::size_t count) {
    std::vector<Value> values(count);
    read_bytes(buffer, std::as_writable_bytes(std::span(values)));
    return values;
  }

  /// Waits for the kernel, and returns the seconds that it took by the device's clock.
  double launch(const DeviceProgram& program, const KernelLaunch& launch);

  /// Runs one work-item of a kernel whose only parameter is a buffer of these values, and returns what it leaves there.
  template <class Values>
  Values run_once(const Device& device, const DeviceProgram& program, const std::string& kernel, Values values) {
    const DeviceBuffer buffer = allocate(device, std::span(values).size_bytes());
    write(buffer, values);
    launch(program, {.kernel = kernel, .arguments = {buffer_argument(buffer)}});
    read_bytes(buffer, std::as_writable_bytes(std::span(values)));
    return values;
  }

 private:
  std::shared_ptr<const ObjectId> new_id();
  DriverReply ask(DriverRequest request);

  platform::ProcessLimits limits_;
  std::shared_ptr<DriverProcess> process_;
};

/// Picks by index, or by part of a device's or platform's name, among those of `backend` if one is given. With no
/// choice it takes the first GPU, else the first device. Throws Error if none matches, or says what to install.
Device choose_device(const DeviceList& list, const std::string& choice, std::optional<Backend> backend);

}  // namespace clptx::driver
