#include "docgen/render/terminal.h"

#include "docgen/render/tables.h"
#include "docgen/render/wrap.h"

namespace clptx::render {
namespace {

using Kind = Block::Kind;

constexpr std::size_t kIndent = 4;
constexpr std::size_t kNarrowest = 24;

Strings indented(Strings lines, const std::string& first, std::size_t indent) {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string lead = i == 0 ? first : "";
    if (!lines[i].empty())
      lines[i] = lead + std::string(indent - std::min(count_characters(lead), indent), ' ') + lines[i];
  }
  return lines;
}

class TextRenderer {
 public:
  explicit TextRenderer(bool colour) : colour_(colour) {}

  [[nodiscard]] std::string bold(const std::string& text) const { return styled(text, "1"); }

  [[nodiscard]] Strings blocks(const Blocks& all, std::size_t width) const {
    Strings lines;
    for (const Block& one : all) {
      if (!lines.empty()) lines.emplace_back();
      append(lines, block(one, std::max(width, kNarrowest)));
    }
    return lines;
  }

 private:
  /// Each word is styled by itself, so that a style never runs on into a margin or the next column.
  [[nodiscard]] std::string styled(const std::string& text, const std::string& code) const {
    if (!colour_) return printable(text);
    const std::string on = "\x1b[" + code + "m";
    const std::string off = "\x1b[0m";
    return replace_all(on + replace_all(printable(text), " ", off + " " + on) + off, on + off, "");
  }

  [[nodiscard]] std::string line(const Text& text) const {
    std::string result;
    for (const Run& run : text) {
      const std::string plain = plain_text({run});
      if (run.has(Run::strong)) {
        result += bold(plain);
      } else if (run.has(Run::code) || run.has(Run::emphasis)) {
        result += styled(plain, run.has(Run::code) ? "36" : "3");
      } else {
        result += printable(plain);
      }
      if (run.links_to_web() && run.link != run.text) result += " <" + printable(run.link) + ">";
    }
    return result;
  }

  [[nodiscard]] Strings block(const Block& one, std::size_t width) const {
    switch (one.kind) {
      case Kind::heading:
        return wrap(bold(plain_text(one.text)), width);
      case Kind::code:
        return listing_lines(one, width);
      case Kind::bullets:
      case Kind::numbers:
        return list(one, width);
      case Kind::terms:
        return terms(one, width);
      case Kind::table:
        if (auto aligned = align_table(one, width, [this](const Text& cell) { return line(cell); }))
          return std::move(*aligned);
        return terms(table_as_terms(one), width);
      default:
        return wrap(line(one.text), width);
    }
  }

  [[nodiscard]] Strings list(const Block& one, std::size_t width) const {
    Strings lines;
    for (std::size_t i = 0; i < one.children.size(); ++i) {
      const std::string marker = one.kind == Kind::numbers ? std::to_string(i + 1) + ". " : "- ";
      append(lines, indented(blocks(one.children[i].children, width - marker.size()), marker, marker.size()));
    }
    return lines;
  }

  /// Short terms stand beside their text, and long ones above it.
  [[nodiscard]] Strings terms(const Block& one, std::size_t width) const {
    constexpr std::size_t kLongestBeside = 20;
    std::size_t longest = 0;
    bool needs_room = false;
    for (const Block& entry : one.children) {
      longest = std::max(longest, count_characters(plain_text(entry.text)));
      needs_room |=
          std::ranges::any_of(entry.children, [](const Block& child) { return child.kind != Kind::paragraph; });
    }
    const bool beside = longest <= kLongestBeside && !needs_room;
    const std::size_t indent = beside ? longest + 2 : kIndent;
    Strings lines;
    for (const Block& entry : one.children) {
      const std::string term = plain_text(entry.text);
      Strings body = indented(blocks(entry.children, width - indent), "", indent);
      if (beside && !body.empty() && !body.front().empty()) {
        body.front().replace(0, count_characters(term), bold(term));
      } else {
        append(lines, wrap(bold(term), width));
      }
      append(lines, std::move(body));
    }
    return lines;
  }

  bool colour_;
};

}  // namespace

std::string render_text(const Blocks& blocks, const TerminalStyle& style) {
  return join(TextRenderer(style.colour).blocks(blocks, style.width), "\n");
}

std::string render_text(const article::Article& article, const TerminalStyle& style) {
  const TextRenderer renderer(style.colour);
  Strings lines = wrap(
      renderer.bold(article.title) + (article.summary.empty() ? "" : ": " + printable(article.summary)), style.width);
  for (const Section& section : article.sections) {
    append(lines, {"", renderer.bold(section.title)});
    append(lines, indented(renderer.blocks(section.blocks, std::max(style.width, kNarrowest) - kIndent), "", kIndent));
  }
  return join(lines, "\n") + "\n";
}

}  // namespace clptx::render
