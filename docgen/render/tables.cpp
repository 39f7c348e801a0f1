#include "docgen/render/tables.h"

#include <numeric>

namespace clptx::render {
namespace {

constexpr std::size_t kColumnGap = 2;
constexpr std::size_t kHang = 4;
constexpr std::size_t kMostCellLines = 10;
/// Prose in a narrower column than this is hard to read, unless it is short.
constexpr std::size_t kNarrowestProse = 22;
constexpr std::size_t kMostNarrowLines = 3;

/// Counts characters, leaving out the escape sequences that set a terminal's style.
std::size_t visible_width(std::string_view text) {
  std::size_t width = count_characters(text);
  for (auto escape = text.find('\x1b'); escape != std::string_view::npos; escape = text.find('\x1b', escape + 1)) {
    width -= text.find('m', escape) + 1 - escape;
  }
  return width;
}

/// Narrows the widest columns first, but none below its longest word. Gives nothing if they cannot fit.
std::optional<std::vector<std::size_t>> column_widths(const std::vector<Strings>& rows, std::size_t width) {
  std::vector<std::size_t> widths;
  std::vector<std::size_t> longest_words;
  for (const Strings& cells : rows) {
    widths.resize(std::max(widths.size(), cells.size()));
    longest_words.resize(widths.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      widths[i] = std::max(widths[i], std::min(visible_width(cells[i]), width));
      for (const std::string& word : split(cells[i]))
        longest_words[i] = std::max(longest_words[i], visible_width(word));
    }
  }
  const auto fits = [&](const std::vector<std::size_t>& columns) {
    return std::accumulate(columns.begin(), columns.end(), columns.size() * kColumnGap) <= width + kColumnGap;
  };
  if (!fits(longest_words)) return std::nullopt;
  while (!fits(widths)) {
    std::size_t widest = widths.size();
    for (std::size_t i = 0; i < widths.size(); ++i) {
      if (widths[i] > longest_words[i] && (widest == widths.size() || widths[i] > widths[widest])) widest = i;
    }
    --widths[widest];
  }
  return widths;
}

/// Returns false if a cell comes out as a long, thin strip.
bool add_table_row(const Strings& cells, const std::vector<std::size_t>& widths, Strings& lines) {
  Strings row(1);
  std::size_t start = 0;
  for (std::size_t i = 0; i < cells.size(); start += widths[i++] + kColumnGap) {
    const Strings pieces = wrap(cells[i], widths[i]);
    if (pieces.size() > (widths[i] < kNarrowestProse ? kMostNarrowLines : kMostCellLines)) return false;
    row.resize(std::max(row.size(), pieces.size()));
    for (std::size_t j = 0; j < pieces.size(); ++j)
      row[j] += std::string(start - visible_width(row[j]), ' ') + pieces[j];
  }
  append(lines, std::move(row));
  return true;
}

/// With `hanging`, the last cell of each row stands below the others, after its title.
std::optional<Strings> set_table(const Block& table, std::vector<Strings> rows, std::size_t width, bool hanging) {
  const std::size_t columns = rows.front().size();
  Strings hung(rows.size());
  for (std::size_t i = 0; hanging && i < rows.size(); ++i) {
    if (rows[i].size() > columns) return std::nullopt;
    rows[i].resize(columns);
    hung[i] = rows[i].back();
    rows[i].pop_back();
  }
  const auto widths = column_widths(rows, width);
  if (!widths) return std::nullopt;
  Strings rules;
  for (const std::size_t column : *widths) rules.emplace_back(column, '-');
  Strings lines;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!add_table_row(rows[i], *widths, lines)) return std::nullopt;
    if (table.children[i].kind == Block::Kind::header_row) {
      add_table_row(rules, *widths, lines);
    } else if (!hung[i].empty()) {
      for (const std::string& line : wrap(hung.front() + ": " + hung[i], width - kHang))
        lines.push_back(std::string(kHang, ' ') + line);
    }
  }
  return lines;
}

bool is_one_paragraph(const Blocks& cell) { return cell.size() == 1 && cell.front().kind == Block::Kind::paragraph; }

/// The first cell is the term. The short cells after it share a line, and each of the others has its own.
Block row_as_term(const Block& row, const Strings& titles) {
  constexpr std::size_t kShortCell = 32;
  Block entry{.kind = Block::Kind::item};
  bool shares_line = false;
  for (std::size_t i = 0; i < row.children.size(); ++i) {
    Blocks cell = row.children[i].children;
    if (cell.empty() || (is_one_paragraph(cell) && cell.front().text.empty())) continue;
    if (entry.text.empty() && entry.children.empty()) {
      entry.text = flatten(cell);
      continue;
    }
    const bool is_short = is_one_paragraph(cell) && plain_text(cell.front().text).size() <= kShortCell;
    const bool is_titled = titles.size() > 2 && i < titles.size() && !titles[i].empty();
    if (is_titled && cell.front().kind == Block::Kind::paragraph)
      cell.front().text.insert(cell.front().text.begin(), {.text = titles[i] + ": "});
    if (std::exchange(shares_line, is_short) && is_short) {
      entry.children.back().text.push_back({.text = "; "});
      append(entry.children.back().text, std::move(cell.front().text));
    } else {
      append(entry.children, std::move(cell));
    }
  }
  return entry;
}

Strings comment_lines(std::string_view words, std::size_t indent, std::size_t width) {
  Strings lines = wrap(words, width - indent - 3);
  for (std::string& line : lines) line.insert(0, std::string(indent, ' ') + "// ");
  return lines;
}

/// Where to end a line that may take `room` characters of `code`: after a comma, a parenthesis or a word.
std::size_t best_break(std::string_view code, std::size_t room) {
  if (code.size() <= room) return code.size();
  const std::string_view fitting = code.substr(0, room + 1);
  for (const std::string_view after : {", ", " = ", "(", " "}) {
    const std::size_t at = fitting.rfind(after);
    if (at != std::string_view::npos && at < room) return at + after.size();
  }
  return std::min(code.find(' '), code.size());
}

/// A comment at the end of the line moves above it.
Strings break_statement(std::string_view statement, std::size_t indent, std::size_t width) {
  const std::size_t comment = statement.find("//");
  Strings lines =
      comment == std::string_view::npos ? Strings{} : comment_lines(statement.substr(comment + 2), indent, width);
  std::size_t margin = indent;
  for (std::string_view code = trim(statement.substr(0, comment)); !code.empty(); margin = indent + kHang) {
    const std::size_t end = best_break(code, width - margin);
    lines.push_back(std::string(margin, ' ').append(trim(code.substr(0, end))));
    code = trim(code.substr(end));
  }
  return lines;
}

}  // namespace

Strings wrap(std::string_view text, std::size_t width) {
  Strings lines;
  std::size_t used = 0;
  for (const std::string& word : split(text)) {
    const std::size_t length = visible_width(word);
    if (lines.empty() || used + 1 + length > width) {
      lines.push_back(word);
      used = length;
    } else {
      lines.back() += " " + word;
      used += 1 + length;
    }
  }
  return lines;
}

Strings listing_lines(const Block& code, std::size_t width) {
  const std::string text = printable(plain_text(code.text));
  const bool is_c = code.language == "opencl" || code.language == "cuda";
  Strings lines;
  // The end of a comment that had to be broken runs on into the comment's next line.
  bool runs_on = false;
  for (const std::string_view line : split_lines(text)) {
    const std::string_view statement = trim(line);
    const std::size_t indent = line.find_first_not_of(' ');
    const bool continues =
        std::exchange(runs_on, false) && statement.starts_with("// ") && lines.back().find('/') == indent;
    if (!is_c || (line.size() <= width && !continues) || indent >= width / 2 || statement.ends_with('\\')) {
      lines.emplace_back(line);
    } else if (statement.starts_with("// ")) {
      const std::string words = (continues ? lines.back().substr(indent + 2) : "").append(statement.substr(2));
      if (continues) lines.pop_back();
      append(lines, comment_lines(words, indent, width));
      runs_on = !statement.ends_with('.');
    } else {
      const bool is_whole = statement.starts_with('#') || has_text(statement, "/*") ||
                            statement.find_first_of("\"'") < statement.find("//");
      append(lines, is_whole ? Strings{std::string(line)} : break_statement(statement, indent, width));
    }
  }
  return lines;
}

std::optional<Strings> align_table(const Block& table, std::size_t width, const CellPainter& paint) {
  std::vector<Strings> rows;
  for (const Block& row : table.children) {
    Strings& cells = rows.emplace_back();
    for (const Block& cell : row.children) {
      if (!cell.children.empty() && !is_one_paragraph(cell.children)) return std::nullopt;
      cells.push_back(paint(flatten(cell.children)));
    }
  }
  if (rows.empty()) return Strings{};
  if (auto lines = set_table(table, rows, width, false)) return lines;
  const bool can_hang =
      table.children.front().kind == Block::Kind::header_row && rows.size() > 1 && rows.front().size() > 2;
  return can_hang ? set_table(table, std::move(rows), width, true) : std::nullopt;
}

Block table_as_terms(const Block& table) {
  Block list{.kind = Block::Kind::terms};
  Strings titles;
  for (const Block& row : table.children) {
    if (row.kind == Block::Kind::header_row && &row != &table.children.back()) {
      titles.clear();
      for (const Block& cell : row.children) titles.push_back(plain_text(flatten(cell.children)));
    } else if (Block entry = row_as_term(row, titles); !entry.text.empty() || !entry.children.empty()) {
      list.children.push_back(std::move(entry));
    }
  }
  return list;
}

}  // namespace clptx::render
