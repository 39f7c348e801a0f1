// Reads the values that `clptx run` takes for --arg and --expect; docs/devices.md has the notation.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "device/driver/protocol.h"
#include "device/run/struct_layout.h"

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
  /// In place of `type`, for one or more structs.
  SharedLayout layout;
  std::optional<driver::ImageShape> image;
  std::optional<driver::SamplerState> sampler;
};

/// A parameter has a type or a layout, or neither. Throws Error, naming the cause.
ArgumentValue parse_argument(std::string_view text, const std::optional<NumberType>& parameter_type,
                             const SharedLayout& layout = nullptr);

/// Throws Error unless it is a count from 1 up, of elements that fit in a buffer.
std::size_t parse_count(std::string_view text, std::size_t element_size);

/// Whether a file holds numbers as text, by its name. Any other holds raw bytes.
bool is_text_file_name(std::string_view path);

}  // namespace clptx::run
