#include "docgen/docbook/markup.h"

#include "docgen/docbook/khronos.h"
#include "docgen/docbook/table_grid.h"
#include "docgen/docbook/vocabulary.h"

#include <initializer_list>
#include <span>

namespace clptx::docbook {
namespace {

using Kind = Block::Kind;

/// Elements that stay within their sentence, between these marks.
struct Enclosure {
  std::string_view element, opening, closing;
};
constexpr std::array<Enclosure, 4> kEnclosures{
    {{"quote", "\"", "\""}, {"footnote", " (", ")"}, {"optional", "[", "]"}, {"citation", "[", "]"}}};

bool is_one_of(const XmlNode& node, std::initializer_list<std::string_view> names) {
  return contains(names, node.name);
}

std::uint8_t style_of(const XmlNode& node) {
  if (role_of(node) == ElementRole::code) return Run::code;
  if (role_of(node) == ElementRole::emphasis)
    return contains(Strings{"bold", "strong"}, node.attribute("role")) ? Run::strong : Run::emphasis;
  if (node.name == "superscript") return Run::superscript;
  return node.name == "subscript" ? Run::subscript : Run::plain;
}

std::string link_of(const XmlNode& node) {
  if (node.name == "ulink") return node.attribute("url");
  if (!is_one_of(node, {"citerefentry", "link", "function"})) return "";
  std::string target = node.attribute("href");
  if (target.empty()) target = node.name == "link" ? node.attribute("linkend") : node.words();
  if (!has_text(target, "://")) target = target.substr(0, std::min(target.find(".html"), target.find('(')));
  return target;
}

/// Khronos sets examples and synopses as a table of one borderless column.
bool is_listing_table(const XmlNode& table) {
  const auto groups = table.find_all("tgroup");
  return table.attribute("frame") == "none" && groups.size() == 1 && groups.front()->attribute("cols") == "1" &&
         table.find_all("thead").empty() && table.find_all("para").empty();
}

class BlockReader {
 public:
  Blocks read(const XmlNode& element) && {
    add_children(element, {});
    end_paragraph();
    return std::move(blocks_);
  }

 private:
  void add_children(const XmlNode& element, const Run& format) {
    for (const XmlNode& child : element.children) add(child, format);
  }

  void add(const XmlNode& node, Run format) {
    if (node.name.empty()) {
      add_words(node.text, format);
    } else if (node.name.starts_with("x:")) {
      return;
    } else if (const auto* marks = std::ranges::find(kEnclosures, node.name, &Enclosure::element);
               marks != kEnclosures.end()) {
      add_words(marks->opening, format);
      for (const Run& run : read_text(node))
        add_words(run.text,
                  run.style == Run::plain && run.link.empty() ? format : Run{.style = run.style, .link = run.link});
      add_words(marks->closing, format);
    } else if (role_of(node) == ElementRole::division) {
      end_paragraph();
      add_children(node, format);
      end_paragraph();
    } else if (!add_structure(node)) {
      format.style |= style_of(node);
      if (const std::string link = link_of(node); !link.empty()) format.link = link;
      add_children(node, format);
    }
  }

  bool add_structure(const XmlNode& node) {
    const ElementRole role = role_of(node);
    if (role == ElementRole::heading) {
      add_block({.kind = Kind::heading, .text = read_text(node)});
    } else if (role == ElementRole::listing) {
      add_listing(node.all_text(), node);
    } else if (node.name == "funcprototype") {
      add_listing(join(split(prototype_text(node)), " ") + ";", node);
    } else if (node.name == "simplelist" && node.attribute("type") == "inline") {
      add_inline_list(node);
    } else if (role == ElementRole::list) {
      add_list(node);
    } else if (role == ElementRole::table) {
      add_table(node);
    } else {
      return false;
    }
    return true;
  }

  void add_inline_list(const XmlNode& node) {
    for (std::string_view separator; const XmlNode* member : node.find_all("member")) {
      add_words(std::exchange(separator, ", "), {});
      add_children(*member, {});
    }
  }

  void add_listing(std::string_view text, const XmlNode& node) {
    const std::string code = unindent(text);
    if (code.empty()) return;
    Block listing = code_block(code, node.attribute("language"));
    listing.flags = node.attribute("x:flags");
    add_block(std::move(listing));
  }

  void add_list(const XmlNode& node) {
    const bool is_numbered = is_one_of(node, {"orderedlist", "procedure", "substeps", "calloutlist"});
    Block list{.kind = is_numbered ? Kind::numbers : Kind::bullets};
    if (node.name == "variablelist") list.kind = Kind::terms;
    for (const XmlNode& entry : node.children) {
      if (role_of(entry) == ElementRole::heading && add_structure(entry)) continue;
      Block next = read_item(entry);
      if (!next.text.empty() || !next.children.empty()) list.children.push_back(std::move(next));
    }
    add_block(std::move(list));
  }

  static Block read_item(const XmlNode& entry) {
    Block item{.kind = Kind::item};
    for (const XmlNode& piece : entry.name == "varlistentry" ? std::span(entry.children) : std::span(&entry, 1)) {
      if (piece.name == "term") {
        if (!item.text.empty()) item.text.push_back({.text = ", "});
        append(item.text, read_text(piece));
      } else {
        append(item.children, piece.name == "listitem" ? read_blocks(piece) : read_one(piece));
      }
    }
    return item;
  }

  void add_table(const XmlNode& node) {
    if (is_listing_table(node)) {
      Strings entries;
      for (const XmlNode* entry : node.find_all("entry")) entries.push_back(unindent(entry->all_text()));
      add_listing(join(entries, "\n"), node);
      return;
    }
    Block table{.kind = Kind::table};
    for (const XmlNode& child : node.children) {
      if (is_one_of(child, {"title", "caption"})) add_structure(child);
    }
    for (const GridRow& cells : table_grid(node)) {
      Block& row = table.children.emplace_back(Block{.kind = cells.is_header ? Kind::header_row : Kind::row});
      for (const XmlNode* cell : cells.cells) row.children.push_back({.kind = Kind::item, .children = read_cell(cell)});
    }
    add_block(std::move(table));
  }

  static Blocks read_cell(const XmlNode* cell) {
    if (cell == nullptr) return {};
    return cell->name == "entrytbl" ? read_one(*cell) : read_blocks(*cell);
  }

  static Blocks read_one(const XmlNode& node) {
    BlockReader reader;
    reader.add(node, {});
    reader.end_paragraph();
    return std::move(reader.blocks_);
  }

  void add_block(Block block) {
    end_paragraph();
    if (!block.text.empty() || !block.children.empty()) blocks_.push_back(std::move(block));
  }

  /// White space collapses, and stays outside styled runs where it can, since Markdown cannot style it.
  void add_words(std::string_view text, const Run& format) {
    for (const char c : text) {
      if (is_space(c)) {
        space_pending_ = !line_.empty();
        continue;
      }
      if (std::exchange(space_pending_, false)) run_for(continues(format) ? format : Run{}).text += ' ';
      run_for(format).text += c;
    }
  }

  [[nodiscard]] bool continues(const Run& format) const {
    return !line_.empty() && line_.back().style == format.style && line_.back().link == format.link;
  }

  Run& run_for(const Run& format) { return continues(format) ? line_.back() : line_.emplace_back(format); }

  void end_paragraph() {
    space_pending_ = false;
    if (!line_.empty()) blocks_.push_back(paragraph(std::exchange(line_, {})));
  }

  Blocks blocks_;
  Text line_;
  bool space_pending_ = false;
};

}  // namespace

Blocks read_blocks(const XmlNode& element) { return BlockReader().read(element); }

std::string unindent(std::string_view listing) {
  const std::string spaced = replace_all(listing, "\t", "    ");
  Strings lines;
  std::size_t indent = std::string::npos;
  for (const std::string_view line : split_lines(spaced)) {
    if (lines.empty() && trim(line).empty()) continue;
    lines.emplace_back(line.substr(0, line.find_last_not_of(kWhiteSpace) + 1));
    indent = std::min(indent, lines.back().find_first_not_of(' '));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  for (std::string& line : lines) line.erase(0, indent);
  return join(lines, "\n");
}

}  // namespace clptx::docbook
