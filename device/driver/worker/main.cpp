// clptx-driver: the child process in which GPU drivers run. It links no LLVM, since OpenCL drivers bring their own.

#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <optional>

#include "device/driver/worker/backend.h"
#include "support/platform/shared_memory.h"
#include "support/platform/system.h"
#include "support/platform/worker.h"
#include "support/text.h"
#include "support/wire.h"

namespace clptx::driver::worker {
namespace {

class DriverService {
 public:
  DriverService() {
    list_.opencl_absence = add_devices(find_opencl_devices);
    list_.cuda_absence = add_devices(find_cuda_devices);
  }

  DriverReply answer(const DriverRequest& request) try {
    const bool only_queues = request.kind == DriverRequest::Kind::launch && request.released.empty();
    if (busy_ != nullptr && !only_queues) std::exchange(busy_, nullptr)->finish();
    for (const ObjectId object : request.released) {
      for (const auto& context : contexts_) context->release(object);
    }
    return carry_out(request);
  } catch (const SourceRejected& log) {
    return {.outcome = DriverReply::Outcome::build_failed, .bytes = log.what()};
  } catch (const KernelFault& fault) {
    return {.outcome = DriverReply::Outcome::device_lost, .bytes = fault.what()};
  }

 private:
  /// Returns why there are none.
  std::string add_devices(DeviceContexts (*find)()) try {
    const std::size_t before = contexts_.size();
    Strings problems;
    for (auto& context : find()) try {
        list_.devices.push_back(context->describe());
        list_.devices.back().index = contexts_.size();
        contexts_.push_back(std::move(context));
      } catch (const Error& error) {
        problems.push_back(fmt::format("a device is left out, since it does not answer: {}", error.what()));
      }
    if (contexts_.size() == before) return join(problems, "\n");
    append(list_.problems, problems);
    return "";
  } catch (const Error& error) {
    return error.what();
  }

  std::span<char> shared_bytes(int id, std::size_t size) {
    if (!shared_) shared_.emplace(id);
    if (size > shared_->bytes().size())
      throw Error("the driver's process cannot map the memory that it shares with clptx");
    return {reinterpret_cast<char*>(shared_->bytes().data()), size};
  }

  DriverReply carry_out(const DriverRequest& request) {
    const auto device = [&]() -> DeviceContext& {
      if (request.device >= contexts_.size()) throw Error("device {} is gone", request.device);
      return *contexts_[request.device];
    };
    switch (request.kind) {
      case DriverRequest::Kind::list:
        return {.list = list_};
      case DriverRequest::Kind::build:
        device().build(request.object, request.bytes, request.build_options);
        break;
      case DriverRequest::Kind::binary:
        return {.bytes = device().binary(request.object)};
      case DriverRequest::Kind::allocate:
        device().allocate(request.object, request.size);
        break;
      case DriverRequest::Kind::write:
        device().write(request.object, request.offset,
                       request.shared_memory ? shared_bytes(*request.shared_memory, request.size)
                                             : std::span<const char>(request.bytes));
        break;
      case DriverRequest::Kind::fill:
        device().fill(request.object, request.size, request.bytes.at(0));
        break;
      case DriverRequest::Kind::read: {
        DriverReply reply{.bytes = std::string(request.shared_memory ? 0 : request.size, '\0')};
        device().read(
            request.object, request.offset,
            request.shared_memory ? shared_bytes(*request.shared_memory, request.size) : std::span(reply.bytes));
        return reply;
      }
      case DriverRequest::Kind::launch:
        if (!request.launch.waits) busy_ = &device();
        return {.seconds = device().launch(request.object, request.launch)};
    }
    return {};
  }

  DeviceList list_;
  DeviceContexts contexts_;
  /// The one that has kernels in its queue.
  DeviceContext* busy_ = nullptr;
  std::optional<platform::SharedMemory> shared_;
};

}  // namespace
}  // namespace clptx::driver::worker

int main() {
#ifndef CLPTX_SANITIZED
  // A driver that allocates without end must fail before it starves the machine. Its address space has no limit, since
  // CUDA reserves far more of that than it uses.
  const rlim_t half_of_memory = clptx::platform::physical_memory() / 2;
  const rlimit data{.rlim_cur = half_of_memory, .rlim_max = half_of_memory};
  setrlimit(RLIMIT_DATA, &data);
#endif
  // A kernel's printf must not wait in a buffer of this process, which is killed when its work is done.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::optional<clptx::driver::worker::DriverService> service;
  return clptx::platform::serve_requests([&](std::string_view bytes) {
    const auto request = clptx::from_wire<clptx::driver::DriverRequest>(std::string(bytes));
    // The signal ends the process. No request of a process that has a limit may take that long.
    if (request.idle_seconds != 0) alarm(request.idle_seconds);
    if (!service) service.emplace();
    return clptx::to_wire(service->answer(request));
  });
}
