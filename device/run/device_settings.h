#pragma once

#include "device/driver/driver.h"

namespace clptx::run {

/// Returns the `[device]` table of a clptx.toml that describes an OpenCL device. Runs a kernel to learn its macros.
std::string device_settings(const driver::Device& device, driver::Driver& driver);

}  // namespace clptx::run
