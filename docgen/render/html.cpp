#include "docgen/render/html.h"

#include <fmt/core.h>

#include <array>

#include "docgen/article/catalog.h"
#include "docgen/render/wrap.h"

namespace clptx::render {
namespace {

/// Fits the middle column of the widest layout.
constexpr std::size_t kListingColumns = 104;

std::string tagged(std::string_view tag, std::string_view html) { return fmt::format("<{0}>{1}</{0}>", tag, html); }

/// A long mnemonic may go on in the next line, before a modifier.
std::string with_breaks(std::string_view html) {
  constexpr std::size_t kLongestWhole = 18;
  if (html.size() <= kLongestWhole) return std::string(html);
  std::string broken;
  for (std::size_t i = 0; i < html.size(); ++i) {
    const bool follows_word = i > 0 && (is_word_char(html[i - 1]) || has_text("};)|", html.substr(i - 1, 1)));
    const bool opens_modifier =
        html[i] == '{' || html[i] == '(' || (html[i] == '.' && i + 1 < html.size() && !is_digit(html[i + 1]));
    if (follows_word && opens_modifier && has_text(html, ".")) broken += "<wbr>";
    broken += html[i];
  }
  return broken;
}

/// A pattern of PTX forms, whose placeholders are in angle brackets.
std::string syntax_html(std::string_view pattern) {
  return replace_all(replace_all(with_breaks(escape_html(pattern)), "&lt;", "<var>"), "&gt;", "</var>");
}

}  // namespace

std::string heading_anchor(const Block& heading) {
  return "part-" + article::file_name_for(lower_case(plain_text(heading.text)));
}

std::string escape_html(std::string_view text) {
  std::string escaped = printable(text);
  for (const auto& [mark, entity] : {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
    if (has_text(escaped, mark)) escaped = replace_all(escaped, mark, entity);
  }
  return escaped;
}

std::string name_anchor(std::string_view name) { return "name-" + article::file_name_for(name); }

std::string HtmlWriter::linked(const std::string& html, const LinkTarget* target) const {
  if (target == nullptr || std::string_view(target->url).substr(0, target->url.find('#')) == url_) return html;
  return fmt::format(R"(<a href="{}">{}</a>)", target->url, html);
}

std::string HtmlWriter::line(const Text& text) const {
  constexpr std::array<std::pair<Run::Style, std::string_view>, 5> kTags{{{Run::code, "code"},
                                                                          {Run::emphasis, "em"},
                                                                          {Run::strong, "strong"},
                                                                          {Run::superscript, "sup"},
                                                                          {Run::subscript, "sub"}}};
  std::string html;
  for (const Run& run : text) {
    std::string piece = run.has(Run::code) ? with_breaks(escape_html(run.text)) : escape_html(run.text);
    for (const auto& [style, tag] : kTags) {
      if (run.has(style)) piece = tagged(tag, piece);
    }
    // A short word in code may be a parameter that happens to share a builtin's name.
    const bool names_itself =
        run.link.empty() && run.has(Run::code) && run.text.find_first_of("_-") != std::string::npos;
    html += run.links_to_web() ? fmt::format(R"(<a href="{}">{}</a>)", escape_html(run.link), piece)
                               : linked(piece, find_(names_itself ? run.text : run.link));
  }
  return html;
}

std::string HtmlWriter::listing(const Block& code) const {
  if (code.language == kPtxSyntax)
    return fmt::format("<pre class=\"syntax\">{}</pre>\n", syntax_html(plain_text(code.text)));
  const std::string text = join(listing_lines(code, kListingColumns), "\n");
  std::string html;
  for (const auto& [piece, style, target] : highlight(text, code.language, find_)) {
    const std::string escaped = escape_html(piece);
    html += linked(style == CodeStyle::plain
                       ? escaped
                       : fmt::format(R"(<span class="{}">{}</span>)", static_cast<char>(style), escaped),
                   target);
  }
  return tagged("pre", html) + "\n";
}

std::string HtmlWriter::list(const Block& one) {
  std::string items;
  for (const Block& entry : one.children) items += tagged("li", blocks(entry.children));
  return tagged(one.kind == Block::Kind::numbers ? "ol" : "ul", items) + "\n";
}

std::string HtmlWriter::terms(const Block& one) {
  std::string items;
  bool needs_room = false;
  for (const Block& entry : one.children) {
    std::string term;
    for (const Run& run : entry.text) {
      const bool is_anchor = anchors_.erase(run.text) > 0;
      term += is_anchor ? fmt::format(R"(<span id="{}">{}</span>)", name_anchor(run.text), line({run})) : line({run});
      needs_room = needs_room || run.text.size() > 40;
    }
    needs_room = needs_room || std::ranges::count(entry.children, Block::Kind::table, &Block::kind) > 0;
    items += tagged("dt", term) + tagged("dd", blocks(entry.children));
  }
  return fmt::format("<dl{}>{}</dl>\n", needs_room ? R"( class="stacked")" : "", items);
}

std::string HtmlWriter::table(const Block& one) {
  std::string rows;
  for (const Block& row : one.children) {
    std::string cells;
    for (const Block& cell : row.children) {
      constexpr std::size_t kLongestUnbroken = 24;
      const bool is_short = cell.children.size() == 1 && plain_text(flatten(cell.children)).size() <= kLongestUnbroken;
      cells += fmt::format("<{0}{1}>{2}</{0}>", row.kind == Block::Kind::header_row ? "th" : "td",
                           is_short ? R"( class="short")" : "", trim(blocks(cell.children)));
    }
    rows += tagged("tr", cells) + "\n";
  }
  return fmt::format("<div class=\"table\"><table>\n{}</table></div>\n", rows);
}

std::string HtmlWriter::block(const Block& one) {
  switch (one.kind) {
    case Block::Kind::heading:
      if (!headings_.insert(heading_anchor(one)).second) return tagged("h3", line(one.text)) + "\n";
      return fmt::format("<h3 id=\"{}\">{}</h3>\n", heading_anchor(one), line(one.text));
    case Block::Kind::code:
      return listing(one);
    case Block::Kind::bullets:
    case Block::Kind::numbers:
      return list(one);
    case Block::Kind::terms:
      return terms(one);
    case Block::Kind::table:
      return table(one);
    default:
      return one.text.empty() ? "" : tagged("p", line(one.text)) + "\n";
  }
}

std::string HtmlWriter::blocks(const Blocks& all) {
  std::string html;
  for (const Block& one : all) html += block(one);
  return html;
}

}  // namespace clptx::render
