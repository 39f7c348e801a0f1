#include "device/driver/driver.h"

#include <cstring>

#include "support/text.h"
#include "support/wire.h"

namespace clptx::driver {
namespace {

using RequestKind = DriverRequest::Kind;

/// A transfer goes in pieces of this size, so that neither process holds a second copy of a large buffer.
constexpr std::size_t kTransferBytes = std::size_t{16} << 20;

void check_range(const DeviceBuffer& buffer, std::uint64_t offset, std::uint64_t size) {
  if (offset > buffer.size || size > buffer.size - offset)
    throw Error("{} bytes at {} lie outside a buffer of {}", size, offset, buffer.size);
}

void check_work_size(const KernelLaunch& launch) {
  const auto& global = launch.global_size;
  const auto& group = launch.group_size;
  if (global.empty() || global.size() > 3) throw Error("a work size has one to three dimensions");
  if (contains(global, 0U) || contains(group, 0U)) throw Error("a work size cannot be 0");
  if (!group.empty() && group.size() != global.size())
    throw Error("the global size has {}, and the group size {}", counted(global.size(), "dimension"), group.size());
  for (std::size_t i = 0; i < group.size(); ++i) {
    if (global[i] % group[i] != 0)
      throw Error("the global size {} is no multiple of the group size {}", global[i], group[i]);
  }
}

}  // namespace

DeviceList Driver::devices() { return ask({}).list; }

DeviceProgram Driver::build(const Device& device, const std::string& source, const std::string& options) {
  DeviceProgram program{.device = device.index, .id = new_id()};
  const DriverReply reply = ask({.kind = RequestKind::build,
                                 .device = device.index,
                                 .object = *program.id,
                                 .bytes = source,
                                 .build_options = options});
  if (reply.outcome == DriverReply::Outcome::build_failed)
    throw BuildFailure("the driver cannot build the kernel:\n{}", reply.bytes);
  return program;
}

std::string Driver::binary(const DeviceProgram& program) {
  return ask({.kind = RequestKind::binary, .device = program.device, .object = *program.id}).bytes;
}

DeviceBuffer Driver::allocate(const Device& device, std::uint64_t size) {
  if (size == 0 || size > device.max_buffer_bytes)
    throw Error("a buffer on {} holds 1 to {} bytes, not {}", device.name, device.max_buffer_bytes, size);
  DeviceBuffer buffer{.device = device.index, .id = new_id(), .size = size};
  ask({.kind = RequestKind::allocate, .device = device.index, .object = *buffer.id, .size = size});
  return buffer;
}

void Driver::fill(const DeviceBuffer& buffer, std::uint8_t byte) {
  ask({.kind = RequestKind::fill,
       .device = buffer.device,
       .object = *buffer.id,
       .bytes = std::string(1, static_cast<char>(byte)),
       .size = buffer.size});
}

void Driver::write_bytes(const DeviceBuffer& buffer, std::span<const std::byte> bytes, std::uint64_t offset) {
  check_range(buffer, offset, bytes.size());
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  for (std::size_t done = 0; done < text.size(); done += kTransferBytes) {
    ask({.kind = RequestKind::write,
         .device = buffer.device,
         .object = *buffer.id,
         .bytes = std::string(text.substr(done, kTransferBytes)),
         .offset = offset + done});
  }
}

void Driver::read_bytes(const DeviceBuffer& buffer, std::span<std::byte> bytes, std::uint64_t offset) {
  check_range(buffer, offset, bytes.size());
  for (std::size_t done = 0; done < bytes.size(); done += kTransferBytes) {
    const DriverReply reply = ask({.kind = RequestKind::read,
                                   .device = buffer.device,
                                   .object = *buffer.id,
                                   .offset = offset + done,
                                   .size = std::min(kTransferBytes, bytes.size() - done)});
    std::memcpy(&bytes[done], reply.bytes.data(), reply.bytes.size());
  }
}

double Driver::launch(const DeviceProgram& program, const KernelLaunch& launch) {
  check_work_size(launch);
  return ask({.kind = RequestKind::launch, .device = program.device, .object = *program.id, .launch = launch}).seconds;
}

std::shared_ptr<const ObjectId> Driver::new_id() {
  return {new ObjectId(++last_id_), [released = released_](const ObjectId* id) {
            released->push_back(*id);
            delete id;
          }};
}

DriverReply Driver::ask(DriverRequest request) {
  if (limits_.give_up && limits_.give_up()) {
    worker_.reset();
    throw platform::WorkerLost("the work on the device was cancelled");
  }
  if (!worker_) worker_.emplace("clptx-driver", "the device's driver");
  request.released = std::exchange(*released_, {});
  auto reply = from_wire<DriverReply>(worker_->call(to_wire(request), limits_));
  if (reply.outcome == DriverReply::Outcome::device_lost) {
    worker_.reset();
    throw platform::WorkerLost("{}", reply.bytes);
  }
  return reply;
}

Device choose_device(const DeviceList& list, const std::string& choice, std::optional<Backend> backend) {
  const bool is_index = !choice.empty() && choice.size() < 3 && std::ranges::all_of(choice, is_digit);
  std::vector<Device> matches;
  Strings names;
  for (const Device& device : list.devices) {
    if (backend && device.backend != backend) continue;
    const std::string description = lower_case(join({device.name, device.platform, device.kind, device.version}, "\n"));
    if (is_index ? choice == std::to_string(device.index) : has_text(description, lower_case(choice)))
      matches.push_back(device);
    names.push_back(fmt::format("{} ({})", device.index, device.name));
  }
  if (names.empty()) throw Error("{}", backend == Backend::cuda ? list.cuda_absence : list.opencl_absence);
  if (matches.empty()) {
    const std::string_view language = backend == Backend::cuda ? "for PTX " : "for OpenCL C ";
    throw Error("no device {}matches '{}'; choose {}", backend ? language : "", choice, join_prose(names, "or"));
  }
  const auto gpu = std::ranges::find(matches, "GPU", &Device::kind);
  return gpu != matches.end() ? *gpu : matches.front();
}

}  // namespace clptx::driver
