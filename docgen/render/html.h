#pragma once

#include <set>

#include "docgen/render/highlight.h"

namespace clptx::render {

/// Makes text safe in an element or in a quoted attribute.
std::string escape_html(std::string_view text);

/// The id that a name has in the list of names on its page.
std::string name_anchor(std::string_view name);

/// The id that a heading has, unless an earlier one on its page has the same text.
std::string heading_anchor(const Block& heading);

/// Writes the blocks of one page. A link leads to the web or to what `find` gives, and nowhere else.
class HtmlWriter {
 public:
  /// `url` is the page's own, to which nothing links. Each of `anchors` gets its id where it is first a term.
  HtmlWriter(LinkFinder find, std::string url, std::set<std::string> anchors = {})
      : find_(std::move(find)), url_(std::move(url)), anchors_(std::move(anchors)) {}

  std::string blocks(const Blocks& all);
  [[nodiscard]] std::string line(const Text& text) const;
  [[nodiscard]] std::string listing(const Block& code) const;

 private:
  std::string block(const Block& one);
  std::string list(const Block& one);
  std::string terms(const Block& one);
  std::string table(const Block& one);
  [[nodiscard]] std::string linked(const std::string& html, const LinkTarget* target) const;

  LinkFinder find_;
  std::string url_;
  std::set<std::string> anchors_;
  std::set<std::string> headings_;
};

}  // namespace clptx::render
