#pragma once

#include "docgen/article/article.h"

namespace clptx::render {

/// CommonMark with tables. It holds no HTML, and links only to the web.
std::string render_markdown(const Blocks& blocks);
std::string render_markdown(const article::Article& article);

}  // namespace clptx::render
