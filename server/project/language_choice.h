#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "support/files.h"

namespace clptx::project {

/// `host` is CUDA, C or C++, of which clptx reads only the inline PTX.
enum class SourceLanguage : std::uint8_t { opencl, ptx, host };

/// As users write them, in the order of SourceLanguage.
inline constexpr std::array<std::string_view, 3> kLanguageNames{"opencl", "ptx", "cuda"};

std::optional<SourceLanguage> language_named(std::string_view name);

/// Goes by the file's name and, where that leaves it open, as for a `.h` file, by the words in `text`. What shows no
/// sign of another language is OpenCL C.
SourceLanguage language_of(const fs::path& path, std::string_view text = {});

/// Whether a file's name is one that kernels or their headers have.
bool is_source_or_header(const fs::path& path);

}  // namespace clptx::project
