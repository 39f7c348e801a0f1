// Structs as the user writes and reads them, which is as C initialises them: "{3, {1, 2, 4}}" or "{.count = 3}".
#pragma once

#include "device/run/struct_layout.h"

namespace clptx::run {

/// Reads one or more structs, perhaps in brackets. Throws Error, naming the field.
std::string parse_structs(std::string_view text, const DataLayout& layout);

/// Reads "{u32:3, f32:{1, 2}}", for a struct that has no declaration. Each field is aligned to its own size.
std::string parse_typed_fields(std::string_view text);

/// Writes "{.count = 3, .sizes = {1, 2, 4}}". `bytes` begins with the outermost struct.
std::string struct_text(std::string_view bytes, const DataLayout& layout);

}  // namespace clptx::run
