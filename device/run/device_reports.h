// What `clptx devices`, `eval` and `run` print. Each text ends with a line feed.
#pragma once

#include <string>

#include "device/run/evaluation.h"
#include "device/run/kernel_run.h"

namespace clptx::run {

std::string devices_text(const driver::DeviceList& list);
std::string devices_json(const driver::DeviceList& list);

std::string evaluation_json(const Evaluation& evaluation);

/// Shows the buffers that were compared or, if none was, those that the kernel may write.
std::string run_text(const RunResult& result);
std::string run_json(const RunResult& result);

/// A line for each number or struct, which --arg can read again.
std::string saved_text(const BufferResult& buffer);

/// No buffer differs from what was expected, or was written outside.
bool has_passed(const RunResult& result);

}  // namespace clptx::run
