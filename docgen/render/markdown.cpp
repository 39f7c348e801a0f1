#include "docgen/render/markdown.h"

#include <fmt/core.h>

namespace clptx::render {
namespace {

using Kind = Block::Kind;

/// Escapes what would be markup and no more, since some editors show the backslashes.
std::string escape(std::string_view raw) {
  const std::string text = printable(raw);
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const char before = i > 0 ? text[i - 1] : '\0';
    const char after = text[i + 1];
    if ((c == '<' && after != ' ' && after != '=') || (c == '&' && after != ' ' && after != '&')) {
      escaped += c == '<' ? "&lt;" : "&amp;";
      continue;
    }
    const bool is_inside_word = is_word_char(before) && is_word_char(after) && before != '_' && after != '_';
    const bool stands_alone = before == ' ' && after == ' ';
    const bool is_markup = has_text("\\`~[", std::string_view(&c, 1)) || (c == '_' && !is_inside_word) ||
                           (c == '*' && !stands_alone) || (c == ']' && (after == '(' || after == '\0')) ||
                           (c == '!' && after == '\0');
    if (is_markup) escaped += '\\';
    escaped += c == '\n' ? ' ' : c;
  }
  return escaped;
}

/// Returns more backticks than `code` has in a row.
std::string fence_for(std::string_view code, std::size_t fewest) {
  std::string fence(fewest, '`');
  while (has_text(code, fence)) fence += '`';
  return fence;
}

std::string inline_code(std::string_view raw) {
  const std::string code = replace_all(printable(raw), "\n", " ");
  const std::string fence = fence_for(code, 1);
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", code);
}

std::string link_target(std::string_view url) {
  std::string target;
  for (const char c : url) {
    const bool is_safe = is_word_char(c) || has_text(":/?#=&%.-+~", std::string_view(&c, 1));
    target += is_safe ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return target;
}

std::string line(const Text& text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Run& run = text[i];
    std::string plain = plain_text({run});
    // Two code spans that touch would read as one with backticks inside.
    while (run.has(Run::code) && i + 1 < text.size() && text[i + 1].has(Run::code)) plain += plain_text({text[++i]});
    std::string piece = run.has(Run::code) ? inline_code(plain) : escape(plain);
    if (run.has(Run::emphasis) && !run.has(Run::code)) piece = fmt::format("*{}*", piece);
    if (run.has(Run::strong)) piece = fmt::format("**{}**", piece);
    result +=
        run.links_to_web() ? fmt::format("[{}]({})", replace_all(piece, "]", "&#93;"), link_target(run.link)) : piece;
  }
  return result;
}

/// Keeps the start of a paragraph from reading as a heading, a quotation or a list.
std::string paragraph_line(const Text& text) {
  std::string result = line(text);
  const std::size_t digits = result.find_first_not_of("0123456789");
  if (digits == std::string::npos) return result;
  const std::string_view rest = std::string_view(result).substr(digits);
  const bool opens_block =
      digits == 0 ? has_text("#>+-=|", rest.substr(0, 1)) : rest.starts_with(". ") || rest.starts_with(") ");
  return opens_block ? result.insert(digits, "\\") : result;
}

std::string list(const Block& block) {
  Strings items;
  for (const Block& entry : block.children) {
    const std::string marker = block.kind == Kind::numbers ? fmt::format("{}. ", items.size() + 1) : "- ";
    std::string body = render_markdown(entry.children);
    if (block.kind == Kind::terms) {
      const bool runs_on = !entry.children.empty() && entry.children.front().kind == Kind::paragraph;
      body =
          runs_on ? paragraph_line(entry.text) + ": " + line(entry.children.front().text) : paragraph_line(entry.text);
      const Blocks rest(entry.children.begin() + (runs_on ? 1 : 0), entry.children.end());
      if (!rest.empty()) body += "\n\n" + render_markdown(rest);
    }
    items.push_back(marker + replace_all(body, "\n", "\n" + std::string(marker.size(), ' ')));
  }
  return join(items, "\n");
}

std::string table(const Block& block) {
  std::size_t columns = 0;
  for (const Block& row : block.children) columns = std::max(columns, row.children.size());
  const auto row_line = [&](Strings cells) {
    cells.resize(columns);
    return "| " + join(cells, " | ") + " |";
  };
  Strings lines;
  for (const Block& row : block.children) {
    Strings cells;
    for (const Block& cell : row.children) cells.push_back(replace_all(line(flatten(cell.children)), "|", "\\|"));
    const bool is_header = lines.empty() && row.kind == Kind::header_row;
    if (lines.empty()) lines = {row_line(is_header ? cells : Strings{}), row_line(Strings(columns, "---"))};
    if (!is_header) lines.push_back(row_line(cells));
  }
  return join(lines, "\n");
}

std::string render(const Block& block) {
  switch (block.kind) {
    case Kind::heading:
      return "### " + line(block.text);
    case Kind::code: {
      const std::string code = printable(plain_text(block.text));
      return fmt::format("{0}{1}\n{2}\n{0}", fence_for(code, 3), word_at(block.language, 0), code);
    }
    case Kind::bullets:
    case Kind::numbers:
    case Kind::terms:
      return list(block);
    case Kind::table:
      return table(block);
    default:
      return paragraph_line(block.text);
  }
}

}  // namespace

std::string render_markdown(const Blocks& blocks) {
  Strings pieces;
  for (const Block& block : blocks) pieces.push_back(render(block));
  return join(pieces, "\n\n");
}

std::string render_markdown(const article::Article& article) {
  Strings pieces{"# " + escape(article.title)};
  if (!article.summary.empty()) pieces.push_back(paragraph_line({{.text = article.summary}}));
  for (const Section& section : article.sections)
    append(pieces, {"## " + escape(section.title), render_markdown(section.blocks)});
  return join(pieces, "\n\n") + "\n";
}

}  // namespace clptx::render
