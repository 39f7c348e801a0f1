// Hands the user's OpenCL C to a driver, so that it is read as clptx read it and errors show at the user's lines.
#pragma once

#include <string>

#include "device/driver/driver.h"
#include "languages/opencl/analysis/program.h"
#include "support/temporary_folder.h"

namespace clptx::run {

using driver::Device, driver::DeviceProgram, driver::Driver;

/// Turns on half and double where the device has them.
inline constexpr std::string_view kEnableFloatTypes = R"(#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
)";

/// An `#include` line for each file. Throws Error if one cannot be read.
std::string include_lines(const Strings& files);

/// Analyses a source that is in no file. Throws Error if Clang crashes or `give_up` says so.
lang::Analysis analyse_generated(const std::string& source, const lang::Configuration& configuration,
                                 const GiveUp& give_up);

/// A configuration as a driver takes it. Drivers differ on quotes and on the order of -D and -U, so macros and forced
/// includes become lines of source.
struct DriverInput {
  /// `configuration.flags` holds the `given` options too. Those that mean nothing to clptx are passed on as they are.
  DriverInput(const lang::Configuration& configuration, const Strings& given, const Device& device);

  /// It goes ahead of the source.
  std::string prelude;
  Strings options;
  /// Headers that the host supplies, for as long as the options name them.
  std::optional<TemporaryFolder> copies;
};

/// Builds `source`, which includes the files that `program` does, with that DriverInput. Throws BuildFailure.
DeviceProgram build_opencl(Driver& driver, const Device& device, std::string source,
                           const lang::opencl::Program& program, const lang::Configuration& configuration,
                           const Strings& given);

/// One string for a driver, with quotes where a path has a space.
std::string joined_build_options(Strings options);

/// The -cl-std for source that OpenCL C 1.2 cannot build.
std::string newest_version_option(const Device& device);

}  // namespace clptx::run
