#include "device/driver/driver.h"

#include <cstring>

#include "support/platform/shared_memory.h"
#include "support/text.h"
#include "support/wire.h"

namespace clptx::driver {

/// A transfer goes in pieces of this size, so that neither process holds a second copy of a large buffer.
constexpr std::size_t kTransferBytes = std::size_t{8} << 20;

struct DriverProcess {
  std::optional<platform::Worker> worker;
  ObjectId last_id = 0;
  std::vector<ObjectId> released;
  platform::SharedMemory shared = platform::SharedMemory::create(kTransferBytes);
  std::uint32_t idle_seconds = 0;

  /// Nothing if a transfer of this size is to go through the socket.
  [[nodiscard]] std::optional<int> shared_memory_for(std::size_t size) const {
    constexpr std::size_t kLeastShared = std::size_t{64} << 10;
    return size >= kLeastShared && !shared.bytes().empty() ? std::optional(shared.id()) : std::nullopt;
  }
};

namespace {

using RequestKind = DriverRequest::Kind;

thread_local bool is_kept_warm = false;

std::shared_ptr<DriverProcess> process_for_new_driver() {
  constexpr std::uint32_t kMostIdleSeconds = 300;
  if (!is_kept_warm) return std::make_shared<DriverProcess>();
  static thread_local const auto warm = std::make_shared<DriverProcess>();
  warm->idle_seconds = kMostIdleSeconds;
  return warm;
}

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

WarmDriverScope::WarmDriverScope() { is_kept_warm = true; }
WarmDriverScope::~WarmDriverScope() { is_kept_warm = false; }

Driver::Driver(platform::ProcessLimits limits) : limits_(std::move(limits)), process_(process_for_new_driver()) {}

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
  for (std::size_t done = 0; done < bytes.size(); done += kTransferBytes) {
    const std::size_t size = std::min(kTransferBytes, bytes.size() - done);
    DriverRequest request{.kind = RequestKind::write,
                          .device = buffer.device,
                          .object = *buffer.id,
                          .offset = offset + done,
                          .size = size,
                          .shared_memory = process_->shared_memory_for(size)};
    if (request.shared_memory) {
      std::memcpy(process_->shared.bytes().data(), &bytes[done], size);
    } else {
      request.bytes.assign(reinterpret_cast<const char*>(&bytes[done]), size);
    }
    ask(std::move(request));
  }
}

void Driver::read_bytes(const DeviceBuffer& buffer, std::span<std::byte> bytes, std::uint64_t offset) {
  check_range(buffer, offset, bytes.size());
  for (std::size_t done = 0; done < bytes.size(); done += kTransferBytes) {
    const std::size_t size = std::min(kTransferBytes, bytes.size() - done);
    const std::optional<int> shared = process_->shared_memory_for(size);
    const DriverReply reply = ask({.kind = RequestKind::read,
                                   .device = buffer.device,
                                   .object = *buffer.id,
                                   .offset = offset + done,
                                   .size = size,
                                   .shared_memory = shared});
    std::memcpy(&bytes[done], shared ? static_cast<const void*>(process_->shared.bytes().data()) : reply.bytes.data(),
                size);
  }
}

double Driver::launch(const DeviceProgram& program, const KernelLaunch& launch) {
  check_work_size(launch);
  return ask({.kind = RequestKind::launch, .device = program.device, .object = *program.id, .launch = launch}).seconds;
}

std::shared_ptr<const ObjectId> Driver::new_id() {
  return {new ObjectId(++process_->last_id), [process = process_](const ObjectId* id) {
            process->released.push_back(*id);
            delete id;
          }};
}

DriverReply Driver::ask(DriverRequest request) {
  std::optional<platform::Worker>& worker = process_->worker;
  if (limits_.give_up && limits_.give_up()) {
    worker.reset();
    throw platform::WorkerLost("the work on the device was cancelled");
  }
  if (!worker) worker.emplace("clptx-driver", "the device's driver");
  request.released = std::exchange(process_->released, {});
  request.idle_seconds = process_->idle_seconds;
  auto reply = from_wire<DriverReply>(worker->call(to_wire(request), limits_));
  if (reply.outcome == DriverReply::Outcome::device_lost) {
    worker.reset();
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
    throw Error("no device {}matches '{}'; choose {}{}{}", backend ? language : "", choice, join_prose(names, "or"),
                list.problems.empty() ? "" : "\n", join(list.problems, "\n"));
  }
  const auto gpu = std::ranges::find(matches, "GPU", &Device::kind);
  return gpu != matches.end() ? *gpu : matches.front();
}

}  // namespace clptx::driver
