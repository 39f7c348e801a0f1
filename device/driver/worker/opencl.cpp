#include "device/driver/worker/backend.h"
#include "device/driver/worker/opencl_arguments.h"
#include "support/text.h"

namespace clptx::driver::worker {
namespace {

class OpenClContext : public DeviceContext {
 public:
  OpenClContext(cl_platform_id platform, cl_device_id device) : platform_(platform), device_(device) {}

  [[nodiscard]] Device describe() override {
    const auto info = OPENCL(clGetDeviceInfo);
    const auto has = [&](cl_device_info field, cl_bitfield bit) {
      return (info.number<cl_bitfield>(device_, field) & bit) != 0;
    };
    Strings extensions = split(info.text(device_, CL_DEVICE_EXTENSIONS));
    append(extensions, features());
    const bool has_half = contains(extensions, "cl_khr_fp16");
    std::string kind = "accelerator";
    if (has(CL_DEVICE_TYPE, CL_DEVICE_TYPE_CPU)) kind = "CPU";
    if (has(CL_DEVICE_TYPE, CL_DEVICE_TYPE_GPU)) kind = "GPU";
    return {.backend = Backend::opencl,
            .name = info.text(device_, CL_DEVICE_NAME),
            .kind = kind,
            .platform = OPENCL(clGetPlatformInfo).text(platform_, CL_PLATFORM_NAME),
            .version = info.text(device_, CL_DEVICE_VERSION),
            .driver = info.text(device_, CL_DRIVER_VERSION),
            .has_double = contains(extensions, "cl_khr_fp64"),
            .has_half = has_half,
            .keeps_subnormals = has(CL_DEVICE_SINGLE_FP_CONFIG, CL_FP_DENORM),
            .keeps_half_subnormals = has_half && has(CL_DEVICE_HALF_FP_CONFIG, CL_FP_DENORM),
            .compute_units = info.number<cl_uint>(device_, CL_DEVICE_MAX_COMPUTE_UNITS),
            .max_buffer_bytes = info.number<cl_ulong>(device_, CL_DEVICE_MAX_MEM_ALLOC_SIZE),
            .max_group_size = info.number<std::size_t>(device_, CL_DEVICE_MAX_WORK_GROUP_SIZE),
            .is_embedded = info.text(device_, CL_DEVICE_PROFILE) == "EMBEDDED_PROFILE",
            .extensions = extensions,
            .address_bits = info.number<cl_uint>(device_, CL_DEVICE_ADDRESS_BITS),
            .rounds_to_nearest = has(CL_DEVICE_SINGLE_FP_CONFIG, CL_FP_ROUND_TO_NEAREST),
            .rounds_half_to_nearest = !has_half || has(CL_DEVICE_HALF_FP_CONFIG, CL_FP_ROUND_TO_NEAREST),
            .has_infinities = has(CL_DEVICE_SINGLE_FP_CONFIG, CL_FP_INF_NAN)};
  }

  /// A device before OpenCL 3.0 refuses the query, and has none.
  [[nodiscard]] Strings features() const {
    constexpr cl_device_info kFeatures = 0x106F;  // CL_DEVICE_OPENCL_C_FEATURES
    const auto info = OPENCL(clGetDeviceInfo);
    std::size_t size = 0;
    if (info.unchecked(device_, kFeatures, std::size_t{0}, nullptr, &size) != CL_SUCCESS || size == 0) return {};
    std::vector<cl_name_version_khr> listed(size / sizeof(cl_name_version_khr));
    info(device_, kFeatures, size, listed.data(), nullptr);
    Strings names;
    for (const cl_name_version_khr& feature : listed) names.emplace_back(std::data(feature.name));
    return names;
  }

  void build(ObjectId id, const std::string& source, const std::string& options) override {
    if (last_built_.program && last_input_ == std::pair(source, options)) {
      programs_[id] = last_built_;
      return;
    }
    const char* text = source.c_str();
    const auto program =
        OPENCL(clCreateProgramWithSource).create(OPENCL(clReleaseProgram), context(), 1U, &text, nullptr);
    const cl_int status =
        OPENCL(clBuildProgram).unchecked(program.get(), 1U, &device_, options.c_str(), nullptr, nullptr);
    if (status == CL_INVALID_BUILD_OPTIONS) throw Error("the driver does not take the build options '{}'", options);
    if (status == CL_BUILD_PROGRAM_FAILURE)
      throw SourceRejected("{}", OPENCL(clGetProgramBuildInfo).text(program.get(), device_, CL_PROGRAM_BUILD_LOG));
    check_status(status, "clBuildProgram");
    programs_[id] = last_built_ = {.program = program};
    last_input_ = {source, options};
  }

  std::string binary(ObjectId id) override {
    cl_program program = find_object(programs_, id).program.get();
    std::string bytes(OPENCL(clGetProgramInfo).number<std::size_t>(program, CL_PROGRAM_BINARY_SIZES), '\0');
    char* place = bytes.data();
    OPENCL(clGetProgramInfo)(program, CL_PROGRAM_BINARIES, sizeof place, static_cast<void*>(&place), nullptr);
    return bytes;
  }

  void allocate(ObjectId buffer, std::uint64_t size) override {
    buffers_[buffer] =
        OPENCL(clCreateBuffer).create(OPENCL(clReleaseMemObject), context(), CL_MEM_READ_WRITE, size, nullptr);
  }

  void write(ObjectId buffer, std::uint64_t offset, std::span<const char> bytes) override {
    OPENCL(clEnqueueWriteBuffer)(queue_.get(), find_object(buffers_, buffer).get(), CL_TRUE, offset, bytes.size(),
                                 bytes.data(), 0U, nullptr, nullptr);
  }

  void fill(ObjectId buffer, std::uint64_t size, std::uint8_t byte) override {
    // A driver may copy the pattern once for each time that it fits.
    const std::string pattern(size % 128 == 0 ? 128 : 1, static_cast<char>(byte));
    OPENCL(clEnqueueFillBuffer)(queue_.get(), find_object(buffers_, buffer).get(), pattern.data(), pattern.size(), 0U,
                                size, 0U, nullptr, nullptr);
    OPENCL(clFinish)(queue_.get());
  }

  void read(ObjectId buffer, std::uint64_t offset, std::span<char> bytes) override {
    OPENCL(clEnqueueReadBuffer)(queue_.get(), find_object(buffers_, buffer).get(), CL_TRUE, offset, bytes.size(),
                                bytes.data(), 0U, nullptr, nullptr);
  }

  double launch(ObjectId id, const KernelLaunch& launch) override {
    Built& built = find_object(programs_, id);
    Owned<cl_kernel>& kernel = built.kernels[launch.kernel];
    if (!kernel)
      kernel = OPENCL(clCreateKernel).create(OPENCL(clReleaseKernel), built.program.get(), launch.kernel.c_str());
    OpenClArguments arguments(context(), queue_.get(), kernel.get());
    for (const KernelArgument& argument : launch.arguments)
      arguments.add(argument, argument.buffer == 0 ? nullptr : find_object(buffers_, argument.buffer).get());
    std::vector<std::size_t> group = launch.group_size;
    if (group.empty()) {
      // A kernel with reqd_work_group_size runs with no other size, and not with none.
      group.resize(3);
      OPENCL(clGetKernelWorkGroupInfo)(kernel.get(), device_, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                                       group.size() * sizeof group[0], group.data(), nullptr);
    }
    cl_event event = nullptr;
    OPENCL(clEnqueueNDRangeKernel)(queue_.get(), kernel.get(), launch.global_size.size(), nullptr,
                                   launch.global_size.data(), group[0] == 0 ? nullptr : group.data(), 0U, nullptr,
                                   &event);
    const auto owner = OPENCL(clReleaseEvent).own(event);
    if (!launch.waits) {
      OPENCL(clFlush)(queue_.get());
      return 0;
    }
    finish();
    check_kernel(OPENCL(clGetEventInfo).number<cl_int>(event, CL_EVENT_COMMAND_EXECUTION_STATUS));
    arguments.keep_images();
    const auto time = [&](cl_profiling_info when) {
      return OPENCL(clGetEventProfilingInfo).number<cl_ulong>(event, when);
    };
    return static_cast<double>(time(CL_PROFILING_COMMAND_END) - time(CL_PROFILING_COMMAND_START)) * 1e-9;
  }

  void finish() override { check_kernel(OPENCL(clFinish).unchecked(queue_.get())); }

  void release(ObjectId object) override {
    programs_.erase(object);
    buffers_.erase(object);
  }

 private:
  struct Built {
    Owned<cl_program> program;
    std::map<std::string, Owned<cl_kernel>> kernels;
  };

  static void check_kernel(cl_int status) {
    if (status != CL_SUCCESS) throw KernelFault("the kernel failed with {}", status_name(status));
  }

  /// Made on first use, since that is slow on a GPU.
  cl_context context() {
    if (!queue_) {
      context_ = OPENCL(clCreateContext).create(OPENCL(clReleaseContext), nullptr, 1U, &device_, nullptr, nullptr);
      queue_ = OPENCL(clCreateCommandQueue)
                   .create(OPENCL(clReleaseCommandQueue), context_.get(), device_, CL_QUEUE_PROFILING_ENABLE);
    }
    return context_.get();
  }

  cl_platform_id platform_;
  cl_device_id device_;
  Owned<cl_context> context_;
  Owned<cl_command_queue> queue_;
  std::map<ObjectId, Built> programs_;
  /// With its source and options. The editor evaluates one expression again and again, with other numbers.
  Built last_built_;
  std::pair<std::string, std::string> last_input_;
  std::map<ObjectId, Owned<cl_mem>> buffers_;
};

std::string platform_name(cl_platform_id platform) try {
  return OPENCL(clGetPlatformInfo).text(platform, CL_PLATFORM_NAME);
} catch (const Error&) {
  return "one that gives no name";
}

/// `idle` are the platforms that are installed and offer no device.
std::string advice_for(const Strings& idle) {
  if (idle.empty()) return std::string(kOpenClToInstall);
  const std::string installed = fmt::format("These drivers are installed, but offer none: {}. ", join(idle, ", "));
  if (!contains(idle, "Portable Computing Language")) return installed + std::string(kOpenClToInstall);
  return installed +
         "PoCL offers none when it cannot write its cache, which is in ~/.cache; set POCL_CACHE_DIR to a folder that "
         "you can write to";
}

}  // namespace

DeviceContexts find_opencl_devices() {
  cl_uint count = 0;
  const cl_int status = OPENCL(clGetPlatformIDs).unchecked(0U, nullptr, &count);
  if (status != CL_PLATFORM_NOT_FOUND_KHR) check_status(status, "clGetPlatformIDs");
  std::vector<cl_platform_id> platforms(count);
  if (count > 0) OPENCL(clGetPlatformIDs)(count, platforms.data(), nullptr);

  DeviceContexts contexts;
  Strings idle;
  for (cl_platform_id platform : platforms) {
    // A platform whose hardware is gone must not hide the others.
    if (OPENCL(clGetDeviceIDs).unchecked(platform, CL_DEVICE_TYPE_ALL, 0U, nullptr, &count) != CL_SUCCESS ||
        count == 0) {
      idle.push_back(platform_name(platform));
      continue;
    }
    std::vector<cl_device_id> devices(count);
    if (OPENCL(clGetDeviceIDs).unchecked(platform, CL_DEVICE_TYPE_ALL, count, devices.data(), nullptr) != CL_SUCCESS)
      continue;
    for (cl_device_id device : devices) contexts.push_back(std::make_unique<OpenClContext>(platform, device));
  }
  if (contexts.empty()) throw Error("no OpenCL device was found. {}", advice_for(idle));
  return contexts;
}

}  // namespace clptx::driver::worker
