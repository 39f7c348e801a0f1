#include "docgen/render/tables.h"

#include <numeric>

#include "docgen/render/wrap.h"

namespace clptx::render {
namespace {

constexpr std::size_t kColumnGap = 2;
constexpr std::size_t kMostCellLines = 10;
/// Prose in a narrower column than this is hard to read, unless it is short.
constexpr std::size_t kNarrowestProse = 22;
constexpr std::size_t kMostNarrowLines = 3;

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
      for (const std::string& line : wrap(hung.front() + ": " + hung[i], width - kHangingIndent))
        lines.push_back(std::string(kHangingIndent, ' ') + line);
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

}  // namespace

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
