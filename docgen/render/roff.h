#pragma once

#include "docgen/article/article.h"

namespace clptx::render {

/// The manual's section. It is apart from section 3, so that `man sin` still shows the C library's page.
inline constexpr std::string_view kManSection = "3clc";

/// Writes a man page in ASCII. `name` is what `whatis` finds it by.
std::string render_roff(const article::Article& article, const std::string& name,
                        std::string_view manual_section = kManSection);

}  // namespace clptx::render
