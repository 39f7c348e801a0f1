// PTX through the CUDA driver API. The few functions are declared here, so that building needs no CUDA toolkit.

#include <array>
#include <deque>
#include <limits>

#include "device/driver/worker/backend.h"
#include "support/text.h"

namespace clptx::driver::worker {
namespace {

constexpr std::string_view kCudaToInstall = "PTX runs on an NVIDIA GPU: install NVIDIA's driver (no toolkit is needed)";

using CudaResult = int;
using CudaAddress = std::uint64_t;
using CudaHandle = void*;

enum CudaAttribute : std::uint8_t {
  kMaxThreadsPerBlock = 1,
  kMultiprocessorCount = 16,
  kCapabilityMajor = 75,
  kCapabilityMinor = 76,
};
enum CudaFunctionAttribute : std::uint8_t { kFunctionMaxThreads = 0, kFunctionMaxDynamicShared = 8 };
enum CudaJitOption : std::uint8_t { kErrorLog = 5, kErrorLogSize = 6 };

void* cuda_library() {
  static void* const handle = dlopen("libcuda.so.1", RTLD_NOW);
  if (handle == nullptr) throw Error("no CUDA driver: libcuda.so.1 cannot be loaded. {}", kCudaToInstall);
  return handle;
}

/// The arguments' types are the function's own, so each must be given exactly.
template <class... Arguments>
[[nodiscard]] CudaResult try_cuda(const char* function, Arguments... arguments) {
  return find_function<CudaResult(Arguments...)>(cuda_library(), function)(arguments...);
}

std::string result_name(CudaResult result) {
  const char* name = nullptr;
  const char* meaning = nullptr;
  if (try_cuda("cuGetErrorName", result, &name) != 0 || try_cuda("cuGetErrorString", result, &meaning) != 0)
    return fmt::format("CUDA error {}", result);
  return fmt::format("{} ({})", name, meaning);
}

void cuda(const char* function, auto... arguments) {
  const CudaResult result = try_cuda(function, arguments...);
  if (result != 0) throw Error("{} failed with {}", function, result_name(result));
}

std::shared_ptr<void> own_handle(CudaHandle handle, const char* destroy) {
  return {handle, find_function<CudaResult(CudaHandle)>(cuda_library(), destroy)};
}

/// Each CUDA release came with a PTX version, which all later drivers take too.
std::uint32_t newest_ptx_version(int cuda_version) {
  const int major = cuda_version / 1000;
  const int minor = cuda_version % 1000 / 10;
  if (major == 10) return 63 + minor;
  return (major - 4) * 10 + (major == 12 && minor >= 6 ? minor - 1 : minor);
}

class CudaContext : public DeviceContext {
 public:
  explicit CudaContext(int ordinal) : ordinal_(ordinal) {}

  [[nodiscard]] Device describe() override {
    cuda("cuDeviceGet", &device_, ordinal_);
    const auto attribute = [&](int which) {
      int value = 0;
      cuda("cuDeviceGetAttribute", &value, which, device_);
      return static_cast<std::uint32_t>(value);
    };
    std::array<char, 256> name{};
    cuda("cuDeviceGetName", name.data(), static_cast<int>(name.size() - 1), device_);
    std::size_t memory = 0;
    cuda("cuDeviceTotalMem_v2", &memory, device_);
    int version = 0;
    cuda("cuDriverGetVersion", &version);
    const std::uint32_t sm = attribute(kCapabilityMajor) * 10 + attribute(kCapabilityMinor);
    const std::uint32_t ptx = newest_ptx_version(version);
    return {.backend = Backend::cuda,
            .name = name.data(),
            .kind = "GPU",
            .platform = "CUDA driver API",
            .version = fmt::format("sm_{}, PTX {}.{}", sm, ptx / 10, ptx % 10),
            .driver = fmt::format("CUDA {}.{}", version / 1000, version % 1000 / 10),
            .has_double = true,
            .has_half = sm >= 53,
            .keeps_subnormals = true,
            .keeps_half_subnormals = sm >= 53,
            .compute_units = attribute(kMultiprocessorCount),
            .max_buffer_bytes = memory,
            .max_group_size = attribute(kMaxThreadsPerBlock),
            .sm = sm,
            .ptx_version = ptx};
  }

  void build(ObjectId program, const std::string& source, const std::string& options) override {
    if (!options.empty()) throw Error("PTX takes no build options, so '{}' cannot be used", options);
    enter();
    std::string log(std::size_t{1} << 20, '\0');
    std::array<int, 2> keys{kErrorLog, kErrorLogSize};
    std::array<std::uintptr_t, 2> values{reinterpret_cast<std::uintptr_t>(log.data()), log.size() - 1};
    CudaHandle module = nullptr;
    const CudaResult result = try_cuda("cuModuleLoadDataEx", &module, source.c_str(), 2U, keys.data(), values.data());
    log = trim(log.substr(0, log.find('\0')));
    if (result != 0 && !log.empty()) throw SourceRejected("{}", log);
    if (result != 0) throw Error("cuModuleLoadDataEx failed with {}", result_name(result));
    modules_[program] = own_handle(module, "cuModuleUnload");
  }

  std::string binary(ObjectId /*program*/) override { throw Error("CUDA does not give a module back"); }

  void allocate(ObjectId buffer, std::uint64_t size) override {
    enter();
    CudaAddress address = 0;
    cuda("cuMemAlloc_v2", &address, size);
    buffers_[buffer] = address;
  }

  void write(ObjectId buffer, std::uint64_t offset, std::span<const char> bytes) override {
    enter();
    cuda("cuMemcpyHtoD_v2", find_object(buffers_, buffer) + offset, bytes.data(), bytes.size());
  }

  void fill(ObjectId buffer, std::uint64_t size, std::uint8_t byte) override {
    enter();
    cuda("cuMemsetD8_v2", find_object(buffers_, buffer), byte, size);
    cuda("cuCtxSynchronize");
  }

  void read(ObjectId buffer, std::uint64_t offset, std::span<char> bytes) override {
    enter();
    cuda("cuMemcpyDtoH_v2", bytes.data(), find_object(buffers_, buffer) + offset, bytes.size());
  }

  double launch(ObjectId program, const KernelLaunch& launch) override {
    enter();
    CudaHandle function = nullptr;
    cuda("cuModuleGetFunction", &function, find_object(modules_, program).get(), launch.kernel.c_str());
    std::vector<const void*> parameters;
    std::deque<CudaAddress> addresses;
    std::uint64_t shared_bytes = 0;
    for (const KernelArgument& argument : launch.arguments) {
      shared_bytes += argument.local_bytes;
      if (argument.kind == KernelArgument::Kind::buffer)
        parameters.push_back(&addresses.emplace_back(find_object(buffers_, argument.buffer) + argument.offset));
      if (argument.kind == KernelArgument::Kind::value) parameters.push_back(argument.bytes.data());
    }
    if (shared_bytes > 0) cuda("cuFuncSetAttribute", function, int{kFunctionMaxDynamicShared}, to_int(shared_bytes));

    const auto [grid, block] = shape(function, launch);
    void* const stream = nullptr;
    cuda("cuEventRecord", start_.get(), stream);
    cuda("cuLaunchKernel", function, grid[0], grid[1], grid[2], block[0], block[1], block[2], to_int(shared_bytes),
         stream, parameters.data(), static_cast<void**>(nullptr));
    if (!launch.waits) return 0;
    check_kernel(try_cuda("cuEventRecord", end_.get(), stream));
    finish();
    float milliseconds = 0;
    cuda("cuEventElapsedTime", &milliseconds, start_.get(), end_.get());
    return milliseconds * 1e-3;
  }

  void finish() override { check_kernel(try_cuda("cuCtxSynchronize")); }

  void release(ObjectId object) override {
    if (!modules_.contains(object) && !buffers_.contains(object)) return;
    enter();
    modules_.erase(object);
    if (const auto buffer = buffers_.extract(object)) cuda("cuMemFree_v2", buffer.mapped());
  }

 private:
  using Extent = std::array<int, 3>;

  static void check_kernel(CudaResult result) {
    if (result != 0) throw KernelFault("the kernel failed with {}", result_name(result));
  }

  static int to_int(std::uint64_t size) {
    if (size > std::numeric_limits<int>::max()) throw Error("CUDA cannot launch with a size of {}", size);
    return static_cast<int>(size);
  }

  /// Returns the grid and the block. A block that is left to us is the widest of up to 256 that divides the work.
  static std::pair<Extent, Extent> shape(CudaHandle function, const KernelLaunch& launch) {
    std::vector<std::uint64_t> group = launch.group_size;
    if (group.empty()) {
      int limit = 0;
      cuda("cuFuncGetAttribute", &limit, int{kFunctionMaxThreads}, function);
      group.assign(launch.global_size.size(), 1);
      group[0] = std::clamp(limit, 1, 256);
      while (launch.global_size[0] % group[0] != 0) --group[0];
    }
    Extent grid{1, 1, 1};
    Extent block{1, 1, 1};
    for (std::size_t i = 0; i < group.size(); ++i) {
      grid.at(i) = to_int(launch.global_size[i] / group[i]);
      block.at(i) = to_int(group[i]);
    }
    return {grid, block};
  }

  /// Makes this the current device. Its context is made on first use, since that is slow.
  void enter() {
    if (context_ == nullptr) cuda("cuDevicePrimaryCtxRetain", &context_, device_);
    cuda("cuCtxSetCurrent", context_);
    for (std::shared_ptr<void>* event : {&start_, &end_}) {
      if (*event) continue;
      CudaHandle created = nullptr;
      cuda("cuEventCreate", &created, 0U);
      *event = own_handle(created, "cuEventDestroy_v2");
    }
  }

  int ordinal_;
  int device_ = 0;
  CudaHandle context_ = nullptr;
  std::shared_ptr<void> start_;
  std::shared_ptr<void> end_;
  std::map<ObjectId, std::shared_ptr<void>> modules_;
  std::map<ObjectId, CudaAddress> buffers_;
};

}  // namespace

DeviceContexts find_cuda_devices() {
  const CudaResult result = try_cuda("cuInit", 0U);
  if (result != 0) throw Error("the CUDA driver cannot start: {}. {}", result_name(result), kCudaToInstall);
  int count = 0;
  cuda("cuDeviceGetCount", &count);
  if (count == 0) throw Error("no CUDA device was found. {}", kCudaToInstall);
  DeviceContexts contexts;
  for (int ordinal = 0; ordinal < count; ++ordinal) contexts.push_back(std::make_unique<CudaContext>(ordinal));
  return contexts;
}

}  // namespace clptx::driver::worker
