// Syntax highlighting for the site's listings, with links from the names in them to their pages.
#pragma once

#include <functional>

#include "model/database/reference.h"

namespace clptx::render {

/// Where a documented name or a page id leads.
struct LinkTarget {
  std::string url;
  db::Symbol::Kind kind = db::Symbol::Kind::function;
};
using LinkFinder = std::function<const LinkTarget*(const std::string&)>;

/// The values are the classes of site.css.
enum class CodeStyle : char { plain = 0, comment = 'c', constant = 'n', keyword = 'k', type = 't', function = 'f' };

struct CodePiece {
  std::string_view text;
  CodeStyle style = CodeStyle::plain;
  const LinkTarget* target = nullptr;
};

/// Cuts `code` into pieces that add up to it. Any language but "opencl", "cuda" and "ptx" is one plain piece.
std::vector<CodePiece> highlight(std::string_view code, std::string_view language, const LinkFinder& find);

}  // namespace clptx::render
