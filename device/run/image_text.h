// Reads the images and samplers that `clptx run` takes for --arg; docs/devices.md has the notation.
#pragma once

#include "device/run/argument_text.h"

namespace clptx::run {

/// Whether `run` can pass this type, such as "read_only image2d_t".
bool is_supported_image(std::string_view type);

/// Reads "image:4x4:rgba:unorm8:range". The value's type is that of a pixel. Throws Error, naming the cause.
ArgumentValue parse_image(std::string_view text, std::string_view type);

/// Reads "CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR". Throws Error, naming the cause.
driver::SamplerState parse_sampler(std::string_view text);

}  // namespace clptx::run
