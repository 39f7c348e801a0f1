#pragma once

#include "docgen/article/article.h"

namespace clptx::render {

struct TerminalStyle {
  std::size_t width = 80;
  bool colour = false;
};

std::string render_text(const Blocks& blocks, const TerminalStyle& style = {});
std::string render_text(const article::Article& article, const TerminalStyle& style = {});

}  // namespace clptx::render
