// What clptx asks of the driver process, which alone opens the vendors' libraries.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "device/driver/device.h"

namespace clptx::driver {

/// Names a program or a buffer. clptx counts them out, so one from before a crash never names a newer object.
using ObjectId = std::uint64_t;

/// The numbers are those of OpenCL's constants.
struct ImageShape {
  std::uint32_t object_type = 0;
  std::uint32_t channel_order = 0;
  std::uint32_t channel_type = 0;
  /// One for each coordinate, of which the last may count the layers of an array.
  std::vector<std::uint64_t> size;
  void serialize(auto& archive) { archive(object_type, channel_order, channel_type, size); }
};

struct SamplerState {
  bool is_normalized = false;
  std::uint32_t addressing_mode = 0;
  std::uint32_t filter_mode = 0;
  void serialize(auto& archive) { archive(is_normalized, addressing_mode, filter_mode); }
};

struct KernelArgument {
  /// An image's pixels are in a buffer before and after the launch.
  enum class Kind : std::uint8_t { value, buffer, local, image, sampler };
  Kind kind = Kind::value;
  std::string bytes;
  ObjectId buffer = 0;
  /// Where in the buffer the argument begins: a multiple of 4,096.
  std::uint64_t offset = 0;
  /// In PTX this is the dynamic shared memory, and fills no parameter.
  std::uint64_t local_bytes = 0;
  ImageShape image;
  SamplerState sampler;
  void serialize(auto& archive) { archive(kind, bytes, buffer, offset, local_bytes, image, sampler); }
};

struct KernelLaunch {
  std::string kernel;
  std::vector<KernelArgument> arguments;
  /// Work-items, not groups, in each of one to three dimensions.
  std::vector<std::uint64_t> global_size{1};
  /// Empty leaves it to the back end.
  std::vector<std::uint64_t> group_size;
  /// Otherwise the kernel is only queued, and is not timed. The next request but a launch waits for it.
  bool waits = true;
  void serialize(auto& archive) { archive(kernel, arguments, global_size, group_size, waits); }
};

struct DriverRequest {
  enum class Kind : std::uint8_t { list, build, binary, allocate, write, fill, read, launch };
  Kind kind = Kind::list;
  /// Objects to free first.
  std::vector<ObjectId> released;
  std::uint32_t device = 0;
  /// The object to make or to use.
  ObjectId object = 0;
  /// A source, a buffer's contents, or a pattern to fill it with.
  std::string bytes;
  std::string build_options;
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
  KernelLaunch launch;
  /// The SharedMemory that holds a buffer's contents in place of `bytes`, here or in the reply.
  std::optional<int> shared_memory;
  /// The process ends if nothing more is asked for so many seconds. Zero is for ever.
  std::uint32_t idle_seconds = 0;
  void serialize(auto& archive) {
    archive(kind, released, device, object, bytes, build_options, offset, size, launch, shared_memory, idle_seconds);
  }
};

struct DriverReply {
  enum class Outcome : std::uint8_t {
    done,
    /// `bytes` is the compiler's log.
    build_failed,
    /// `bytes` says how the kernel failed. The process is of no more use.
    device_lost,
  };
  Outcome outcome = Outcome::done;
  DeviceList list;
  std::string bytes;
  double seconds = 0;
  void serialize(auto& archive) { archive(outcome, list, bytes, seconds); }
};

}  // namespace clptx::driver
