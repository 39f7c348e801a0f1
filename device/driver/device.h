#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace clptx::driver {

/// OpenCL takes OpenCL C, and CUDA takes PTX. A GPU that both reach is two devices.
enum class Backend : std::uint8_t { opencl, cuda };

struct Device {
  /// Its place among the devices of all platforms: OpenCL's first, then CUDA's.
  std::uint32_t index = 0;
  Backend backend = Backend::opencl;
  std::string name;
  /// "GPU", "CPU" or "accelerator".
  std::string kind;
  std::string platform;
  /// "OpenCL 3.0 CUDA", as the device gives it, or "sm_90, PTX 9.0".
  std::string version;
  std::string driver;
  bool has_double = false;
  bool has_half = false;
  /// Of float and of half. Every device keeps those of double.
  bool keeps_subnormals = false;
  bool keeps_half_subnormals = false;
  std::uint32_t compute_units = 0;
  std::uint64_t max_buffer_bytes = 0;
  std::uint64_t max_group_size = 0;

  // OpenCL only.
  /// The embedded profile promises less accuracy.
  bool is_embedded = false;
  /// With the optional features of OpenCL C.
  std::vector<std::string> extensions;
  std::uint32_t address_bits = 0;
  /// Otherwise float or half results are rounded toward zero by default.
  bool rounds_to_nearest = true;
  bool rounds_half_to_nearest = true;
  /// And NaNs, in float.
  bool has_infinities = true;

  [[nodiscard]] bool has_long() const {
    return !is_embedded ||
           std::ranges::count(extensions, "cles_khr_int64") + std::ranges::count(extensions, "__opencl_c_int64") > 0;
  }

  // CUDA only.
  /// 90 for sm_90.
  std::uint32_t sm = 0;
  /// The newest `.version` that the driver takes: 87 for 8.7.
  std::uint32_t ptx_version = 0;

  void serialize(auto& archive) {
    archive(index, backend, name, kind, platform, version, driver, has_double, has_half, keeps_subnormals,
            keeps_half_subnormals, compute_units, max_buffer_bytes, max_group_size, is_embedded, extensions,
            address_bits, rounds_to_nearest, rounds_half_to_nearest, has_infinities, sm, ptx_version);
  }
};

struct DeviceList {
  std::vector<Device> devices;
  /// Why a back end has no device, and what to install. Empty if it has one.
  std::string opencl_absence;
  std::string cuda_absence;
  /// One line for each device that is left out because it failed to answer.
  std::vector<std::string> problems;
  void serialize(auto& archive) { archive(devices, opencl_absence, cuda_absence, problems); }
};

}  // namespace clptx::driver
