// Breaks prose and code into lines, for outputs of fixed width.
#pragma once

#include "support/prose.h"
#include "support/text.h"

namespace clptx::render {

/// The language of a listing that has patterns of PTX forms, with placeholders in angle brackets.
inline constexpr std::string_view kPtxSyntax = "ptx-syntax";

/// How much further in a continuation line starts.
inline constexpr std::size_t kHangingIndent = 4;

/// Counts characters, leaving out the escape sequences that set a terminal's style.
std::size_t visible_width(std::string_view text);

/// Breaks a paragraph into lines of at most `width` characters, where it has spaces to break at.
Strings wrap(std::string_view text, std::size_t width);

/// The lines of a listing. In OpenCL C and CUDA, a long one is broken where that leaves its meaning as it is.
Strings listing_lines(const Block& code, std::size_t width);

}  // namespace clptx::render
