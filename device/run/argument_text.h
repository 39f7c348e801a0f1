// Reads the values that `clptx run` takes for --arg and --expect; docs/devices.md has the notation.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "device/run/numbers.h"

namespace clptx::run {

inline constexpr std::size_t kMaxArgumentBytes = std::size_t{1} << 30;

struct ArgumentValue {
  /// As written, else the parameter's. Absent for raw bytes whose type nothing gives.
  std::optional<NumberType> type;
  std::string bytes;
  /// It is written as only a buffer is: in brackets, as a file, or with a count.
  bool is_buffer = false;
  /// For `local:COUNT`, which has no bytes.
  std::optional<std::size_t> local_bytes;
};

/// Throws Error, naming the cause.
ArgumentValue parse_argument(std::string_view text, const std::optional<NumberType>& parameter_type);

/// Whether a file holds numbers as text, by its name. Any other holds raw bytes.
bool is_text_file_name(std::string_view path);

}  // namespace clptx::run
