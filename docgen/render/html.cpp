#include "docgen/render/html.h"

#include <fmt/core.h>

#include <array>

#include "docgen/article/catalog.h"
#include "docgen/render/tables.h"
#include "model/database/dialect.h"
#include "model/numbers/types.h"

namespace clptx::render {
namespace {

/// Fits the middle column of the widest layout.
constexpr std::size_t kListingColumns = 104;

std::string tagged(std::string_view tag, std::string_view html) { return fmt::format("<{0}>{1}</{0}>", tag, html); }

/// The classes are those of site.css.
std::string coloured(char style, std::string_view text) {
  return fmt::format(R"(<span class="{}">{}</span>)", style, escape_html(text));
}

bool is_c_keyword(std::string_view word) {
  static const Strings keywords = split(
      "asm break case const continue default do else enum for if inline return sizeof static struct switch typedef "
      "union volatile while __device__ __global__ __shared__");
  return contains(keywords, word);
}

/// Knows the placeholders of a folded signature too.
bool is_type_word(std::string_view word) {
  const bool is_folded = word.ends_with('n') || word.ends_with('m');
  return numbers::parse_value_type(is_folded ? word.substr(0, word.size() - 1) : word) || has_text(word, "gentype") ||
         word == "void" || word == "unsigned";
}

/// The length of the comment, string, number, word or other character that `code` starts with.
std::size_t token_length(std::string_view code, bool is_ptx) {
  const auto through = [&](std::size_t at, std::size_t extra) { return at < code.size() ? at + extra : code.size(); };
  if (code.starts_with("//")) return through(code.find('\n'), 0);
  if (code.starts_with("/*")) return through(code.find("*/"), 2);
  if (code.starts_with('"')) return through(code.find_first_of("\"\n", 1), 1);
  const bool has_sigil = code.starts_with('#') || (is_ptx && (code.starts_with('.') || code.starts_with('%')));
  if (!has_sigil && !is_word_char(code.front())) return character_length(code);
  const auto continues = [&](char c) { return is_word_char(c) || (c == '.' && is_digit(code.front())); };
  return std::find_if_not(code.begin() + 1, code.end(), continues) - code.begin();
}

}  // namespace

std::string escape_html(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (c == '&') {
      escaped += "&amp;";
    } else if (c == '<' || c == '>') {
      escaped += c == '<' ? "&lt;" : "&gt;";
    } else if (c == '"') {
      escaped += "&quot;";
    } else {
      escaped += c;
    }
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
    std::string piece = escape_html(run.text);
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

std::string HtmlWriter::identifier(const std::string& word, const std::string& language, bool is_called) const {
  if (language == "ptx") {
    const LinkTarget* target = find_(db::qualified(db::Dialect::ptx, word));
    if (word.starts_with('.')) return coloured('t', word);
    return target == nullptr ? word : linked(coloured('f', word), target);
  }
  if (word.starts_with('#') || is_c_keyword(word)) return coloured('k', word);
  if (is_type_word(word)) return coloured('t', word);
  const LinkTarget* target = find_(language == "cuda" ? db::qualified(db::Dialect::cuda, word) : word);
  if (target == nullptr) return word;
  if (target->kind == db::Symbol::Kind::function) return is_called ? linked(coloured('f', word), target) : word;
  if (target->kind == db::Symbol::Kind::type) return coloured('t', word);
  return target->kind == db::Symbol::Kind::keyword ? coloured('k', word) : linked(coloured('n', word), target);
}

std::string HtmlWriter::listing(const Block& code) const {
  const std::string text = join(listing_lines(code, kListingColumns), "\n");
  if (!contains(Strings{"opencl", "cuda", "ptx"}, code.language)) return tagged("pre", escape_html(text)) + "\n";
  std::string html;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string token(rest.substr(0, token_length(rest, code.language == "ptx")));
    rest.remove_prefix(token.size());
    if (token.starts_with("//") || token.starts_with("/*")) {
      html += coloured('c', token);
    } else if (token.starts_with('"') || is_digit(token.front())) {
      html += coloured('n', token);
    } else {
      html += is_word_char(token.back()) ? identifier(token, code.language, rest.starts_with('(')) : escape_html(token);
    }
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
      return tagged("h3", line(one.text)) + "\n";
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
