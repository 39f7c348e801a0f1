// What clptx asks of the driver process, which alone opens the vendors' libraries.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "device/driver/device.h"

namespace clptx::driver {

/// Names a program or a buffer. clptx counts them out, so one from before a crash never names a newer object.
using ObjectId = std::uint64_t;

struct KernelArgument {
  enum class Kind : std::uint8_t { value, buffer, local };
  Kind kind = Kind::value;
  std::string bytes;
  ObjectId buffer = 0;
  /// In PTX this is the dynamic shared memory, and fills no parameter.
  std::uint64_t local_bytes = 0;
  void serialize(auto& archive) { archive(kind, bytes, buffer, local_bytes); }
};

struct KernelLaunch {
  std::string kernel;
  std::vector<KernelArgument> arguments;
  /// Work-items, not groups, in each of one to three dimensions.
  std::vector<std::uint64_t> global_size{1};
  /// Empty leaves it to the back end.
  std::vector<std::uint64_t> group_size;
  void serialize(auto& archive) { archive(kernel, arguments, global_size, group_size); }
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
  void serialize(auto& archive) { archive(kind, released, device, object, bytes, build_options, offset, size, launch); }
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
