#pragma once

#include <string>

#include "device/driver/driver.h"

namespace clptx::run {

/// Builds PTX however it was saved. Throws BuildFailure with the log as "FILE:LINE: error: ...", or with no places if
/// `file` is empty.
driver::DeviceProgram build_ptx(driver::Driver& driver, const driver::Device& device, std::string_view text,
                                const std::string& file);

}  // namespace clptx::run
