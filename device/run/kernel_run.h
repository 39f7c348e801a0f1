// Runs one kernel of a .cl or .ptx file, with arguments as `clptx run` takes them.
#pragma once

#include <string>
#include <vector>

#include "device/run/kernel_file.h"

namespace clptx::run {

struct RunRequest {
  std::string path;
  const lang::Language* language = nullptr;
  /// May be empty if the file has one kernel.
  std::string kernel;
  /// "VALUE" or "NAME=VALUE".
  Strings arguments;
  /// "NAME=VALUE".
  Strings expectations;
  /// How far a floating result may lie from the expected one. With zero, the sign of zero counts too.
  unsigned ulp = 0;
  /// Empty for as many work-items as the first buffer has values.
  std::vector<std::uint64_t> global_size;
  std::vector<std::uint64_t> group_size;
  Strings build_options;
  lang::Configuration configuration;
  std::string device;
  platform::ProcessLimits limits;
};

struct Mismatch {
  /// Counts numbers, not vectors.
  std::size_t index = 0;
  Bits expected = 0;
  Bits actual = 0;
  Format format;
  /// In a buffer of structs, where `index` counts those: ".points[2].x".
  std::string field;
};

/// A buffer or an image as the kernel left it.
struct BufferResult {
  std::string name;
  /// Its parameter's place, from 0.
  std::size_t position = 0;
  /// For structs it is `uchar`, and they have a layout.
  NumberType type;
  SharedLayout layout;
  std::string bytes;
  bool is_read_only = false;
  /// The kernel wrote just past its end, or just before its start.
  bool was_overrun = false;
  bool was_underrun = false;
  bool was_compared = false;
  std::size_t mismatch_count = 0;
  /// The first few.
  std::vector<Mismatch> mismatches;

  [[nodiscard]] std::size_t element_size() const { return layout ? layout->size : type.size(); }
  [[nodiscard]] std::size_t count() const { return bytes.size() / element_size(); }
  [[nodiscard]] const std::string& type_name() const { return layout ? layout->type : type.name; }
};

struct RunResult {
  driver::Device device;
  std::string kernel;
  std::vector<std::uint64_t> global_size;
  /// By the device's clock.
  double seconds = 0;
  std::vector<BufferResult> buffers;
  Strings notes;

  /// Takes a parameter's name or its place. Throws Error if that is no buffer.
  [[nodiscard]] std::size_t buffer_index(const std::string& name) const;
};

/// Throws Error if the kernel cannot be built or run.
RunResult run_kernel(const RunRequest& request);

/// Splits "NAME=VALUE". The name is empty if there is none.
std::pair<std::string, std::string> split_assignment(const std::string& text);

}  // namespace clptx::run
