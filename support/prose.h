// Formatted text, free of any markup language. Readers build it and renderers escape it, so that text from a page or a
// comment stays text in every output.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace clptx {

/// Text in one style.
struct Run {
  enum Style : std::uint8_t { plain = 0, code = 1, emphasis = 2, strong = 4, superscript = 8, subscript = 16 };

  std::string text;
  /// A sum of styles.
  std::uint8_t style = plain;
  /// A documented name, a page id or a web address.
  std::string link;

  bool operator==(const Run&) const = default;
  [[nodiscard]] bool has(Style wanted) const { return (style & wanted) != 0; }
  [[nodiscard]] bool links_to_web() const { return link.starts_with("https://") || link.starts_with("http://"); }
};

using Text = std::vector<Run>;

struct Block {
  /// The numbers are stored in databases.
  enum class Kind : std::uint8_t {
    paragraph,
    heading,
    /// `text` keeps its line breaks.
    code,
    /// The children of a list are items. In `terms`, an item's text is its term.
    bullets,
    numbers,
    terms,
    item,
    /// The children are rows, whose children are items.
    table,
    header_row,
    row,
  };

  Kind kind = Kind::paragraph;
  Text text;
  std::vector<Block> children;
  /// For code: "opencl" if it compiles, and the flags that it needs.
  std::string language;
  std::string flags;

  bool operator==(const Block&) const = default;
};

using Blocks = std::vector<Block>;

struct Section {
  std::string id;
  std::string title;
  Blocks blocks;
};

inline Run code_run(std::string text, std::string link = "") {
  return {.text = std::move(text), .style = Run::code, .link = std::move(link)};
}
inline Block paragraph(Text text) { return {.text = std::move(text)}; }
inline Block paragraph(std::string text) { return paragraph(Text{{.text = std::move(text)}}); }
Block code_block(std::string code, std::string language = "");

/// A list item or table cell of one paragraph, with a term if it is for a list of terms.
Block item(Text text, Text term = {});

Block table(const std::vector<std::string>& header, const std::vector<std::vector<Text>>& rows);

/// Drops the formatting. A superscript becomes "^".
std::string plain_text(const Text& text);

/// Puts blocks on one line, for places that can hold no structure.
Text flatten(const Blocks& blocks);

}  // namespace clptx
