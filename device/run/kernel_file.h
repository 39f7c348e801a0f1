// A file of OpenCL C or PTX, or a string of a host file, as `clptx run` needs it: its kernels, their parameters, and
// how to build it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "device/driver/driver.h"
#include "device/run/struct_layout.h"
#include "languages/document.h"

namespace clptx::run {

struct KernelParameter {
  enum class Kind : std::uint8_t {
    value,
    buffer,
    local,
    /// A 64-bit integer in PTX, which may be a number or an address.
    value_or_buffer,
    image,
    sampler,
    /// A pipe, a queue, or a rare kind of image.
    unsupported,
  };

  Kind kind = Kind::value;
  std::string name;
  /// As the source has it, for messages.
  std::string declared_type;
  /// Of the value, or of what it points to. Absent for a struct, an array or void.
  std::optional<NumberType> type;
  /// Of a value, in bytes. Zero if it is not known.
  std::size_t size = 0;
  bool is_read_only = false;
  /// In place of `type`, for a struct.
  SharedLayout layout;
};

struct KernelSignature {
  std::string name;
  std::vector<KernelParameter> parameters;
  /// It is in what the settings put ahead of the file.
  bool is_in_preamble = false;
  /// From `reqd_work_group_size` or `.reqntid`.
  std::vector<std::uint64_t> required_group_size;
};

struct KernelFile {
  driver::Backend backend = driver::Backend::opencl;
  std::vector<KernelSignature> kernels;
  /// clptx found an error, so `kernels` may be wrong.
  bool has_errors = false;
  /// Throws BuildFailure. It adds to `notes` what it had to change.
  std::function<driver::DeviceProgram(driver::Driver&, const driver::Device&, Strings& notes)> build;
};

/// Broken source gives what can be told of it: the driver's compiler is the one to reject it. `build_options` are for
/// the driver, and `configuration.flags` should hold them too. In a host file, `kernel` chooses the string.
KernelFile read_kernel_file(const std::string& path, const lang::Language& language, const std::string& kernel,
                            const lang::Configuration& configuration, const Strings& build_options);

}  // namespace clptx::run
