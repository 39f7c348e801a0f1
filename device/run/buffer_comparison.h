// Holds the buffers of a run to the values of --expect.
#pragma once

#include "device/run/kernel_run.h"

namespace clptx::run {

/// Takes each "NAME=VALUE". Returns the bytes that each buffer should end with, and marks those that have any.
Strings read_expectations(const Strings& texts, RunResult& result);

/// Counts and lists the numbers that differ. Padding does not count.
void compare_buffer(BufferResult& buffer, std::string_view expected_bytes, unsigned ulp);

}  // namespace clptx::run
