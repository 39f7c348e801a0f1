// Calls OpenCL's functions through the library that is opened at run time.
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <CL/cl_ext.h>

#include <type_traits>

#include "device/driver/worker/backend.h"
#include "support/text.h"

namespace clptx::driver::worker {

inline constexpr std::string_view kOpenClToInstall =
    "Install your GPU vendor's OpenCL driver, or PoCL to run on the CPU (Debian and Ubuntu: apt install "
    "pocl-opencl-icd)";

inline void* opencl_library() {
  static void* const handle = dlopen("libOpenCL.so.1", RTLD_NOW);
  if (handle == nullptr) throw Error("no OpenCL runtime: libOpenCL.so.1 cannot be loaded. {}", kOpenClToInstall);
  return handle;
}

inline std::string status_name(cl_int status) {
#define NAMED(code) \
  {                 \
    code, #code     \
  }
  static const std::map<cl_int, std::string_view> names{NAMED(CL_DEVICE_NOT_AVAILABLE),
                                                        NAMED(CL_COMPILER_NOT_AVAILABLE),
                                                        NAMED(CL_MEM_OBJECT_ALLOCATION_FAILURE),
                                                        NAMED(CL_OUT_OF_RESOURCES),
                                                        NAMED(CL_OUT_OF_HOST_MEMORY),
                                                        NAMED(CL_INVALID_VALUE),
                                                        NAMED(CL_INVALID_COMMAND_QUEUE),
                                                        NAMED(CL_INVALID_MEM_OBJECT),
                                                        NAMED(CL_INVALID_PROGRAM_EXECUTABLE),
                                                        NAMED(CL_INVALID_KERNEL_NAME),
                                                        NAMED(CL_INVALID_ARG_INDEX),
                                                        NAMED(CL_INVALID_ARG_VALUE),
                                                        NAMED(CL_INVALID_ARG_SIZE),
                                                        NAMED(CL_INVALID_KERNEL_ARGS),
                                                        NAMED(CL_INVALID_WORK_GROUP_SIZE),
                                                        NAMED(CL_INVALID_WORK_ITEM_SIZE),
                                                        NAMED(CL_INVALID_BUFFER_SIZE),
                                                        NAMED(CL_INVALID_GLOBAL_WORK_SIZE),
                                                        NAMED(CL_IMAGE_FORMAT_NOT_SUPPORTED),
                                                        NAMED(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR),
                                                        NAMED(CL_INVALID_IMAGE_SIZE),
                                                        NAMED(CL_INVALID_OPERATION),
                                                        NAMED(CL_INVALID_DEVICE)};
#undef NAMED
  const auto name = names.find(status);
  return name == names.end() ? fmt::format("OpenCL error {}", status) : fmt::format("{} ({})", name->second, status);
}

inline void check_status(cl_int status, const char* function) {
  if (status != CL_SUCCESS) throw Error("{} failed with {}", function, status_name(status));
}

template <class Handle>
using Owned = std::shared_ptr<std::remove_pointer_t<Handle>>;

template <class Function>
class OpenClFunction {
 public:
  explicit OpenClFunction(const char* name) : name_(name), function_(find_function<Function>(opencl_library(), name)) {}

  auto unchecked(auto... arguments) const { return function_(arguments...); }
  void operator()(auto... arguments) const { check_status(function_(arguments...), name_); }

  /// For a clRelease* function: owns an object.
  template <class Handle>
  [[nodiscard]] Owned<Handle> own(Handle object) const {
    return {object, function_};
  }

  /// Calls a function that returns a new object, and owns the object.
  auto create(auto release, auto... arguments) const {
    cl_int status = CL_SUCCESS;
    auto* const object = function_(arguments..., &status);
    check_status(status, name_);
    return release.own(object);
  }

  /// Calls a clGet*Info function.
  template <class Number>
  [[nodiscard]] Number number(auto... arguments) const {
    Number value = 0;
    (*this)(arguments..., sizeof value, &value, nullptr);
    return value;
  }

  [[nodiscard]] std::string text(auto... arguments) const {
    std::size_t size = 0;
    (*this)(arguments..., std::size_t{0}, nullptr, &size);
    std::string value(size, '\0');
    (*this)(arguments..., size, value.data(), nullptr);
    return std::string(trim(value.substr(0, value.find('\0'))));
  }

 private:
  const char* name_;
  Function* function_;
};

#define OPENCL(function) OpenClFunction<decltype(function)>(#function)

}  // namespace clptx::driver::worker
