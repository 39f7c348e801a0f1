#include "docgen/article/fragment_grid.h"

#include <fmt/core.h>

namespace clptx::article {
namespace {

struct Holder {
  int lane = 0;
  int reg = 0;

  bool operator==(const Holder&) const = default;
};

/// Neighbouring rows, or columns, that have the same holders.
struct Band {
  int first = 0;
  int last = 0;
  /// Of its first element. Layouts are sums, so the others differ from band to band by as much.
  Holder holder;
  bool is_elided = false;

  [[nodiscard]] std::string label() const {
    if (is_elided) return "…";
    return first == last ? std::to_string(first) : fmt::format("{}-{}", first, last);
  }
};

using HolderMatrix = std::vector<std::vector<Holder>>;

HolderMatrix holders_of(const forms::Layout& layout) {
  HolderMatrix holders(layout.rows, std::vector<Holder>(layout.columns));
  for (int lane = layout.lanes - 1; lane >= 0; --lane) {
    for (int i = 0; i < layout.elements(); ++i)
      holders.at(layout.row.at(lane, i)).at(layout.column.at(lane, i)) = {lane, i / layout.per_register};
  }
  return holders;
}

/// Keeps the first two and the last of each long run of equal steps.
void elide_even_runs(std::vector<Band>& bands) {
  constexpr std::size_t kShortestRun = 5;
  const auto step = [&](std::size_t i) {
    return Holder{bands[i].holder.lane - bands[i - 1].holder.lane, bands[i].holder.reg - bands[i - 1].holder.reg};
  };
  for (std::size_t begin = 0, end = 0; begin < bands.size(); begin = end) {
    end = begin + 1;
    while (end < bands.size() && step(end) == step(begin + 1)) ++end;
    if (end - begin < kShortestRun) continue;
    for (std::size_t i = begin + (begin == 0 ? 2 : 1); i + 1 < end; ++i) bands[i].is_elided = true;
  }
}

/// Takes the holders along the first row or column, and gives no more than `most` bands.
std::vector<Band> bands_of(const std::vector<Holder>& edge, std::size_t most, bool prefers_all) {
  std::vector<Band> bands;
  for (int i = 0; std::cmp_less(i, edge.size()); ++i) {
    if (bands.empty() || bands.back().holder != edge[i]) bands.push_back({.first = i, .holder = edge[i]});
    bands.back().last = i;
  }
  if (!prefers_all || bands.size() > most) elide_even_runs(bands);
  const auto are_elided = [](const Band& a, const Band& b) { return a.is_elided && b.is_elided; };
  bands.erase(std::ranges::unique(bands, are_elided).begin(), bands.end());
  if (bands.size() > most) {
    bands.erase(bands.begin() + static_cast<std::ptrdiff_t>(most) - 1, bands.end() - 1);
    bands[most - 2].is_elided = true;
    bands.erase(std::ranges::unique(bands, are_elided).begin(), bands.end());
  }
  return bands;
}

Strings right_aligned(const std::vector<Strings>& rows) {
  Strings lines(rows.size());
  for (std::size_t column = 0; column < rows.front().size(); ++column) {
    std::size_t width = 0;
    for (const Strings& row : rows) width = std::max(width, count_characters(row[column]));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::string& cell = rows[i][column];
      lines[i] += std::string(width - count_characters(cell) + (column == 0 ? 0 : 2), ' ') + cell;
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

}  // namespace

Strings fragment_grid(const forms::Layout& layout) {
  constexpr std::size_t kMostRows = 13;
  constexpr std::size_t kMostColumns = 10;
  const HolderMatrix holders = holders_of(layout);
  std::vector<Holder> first_column;
  for (const std::vector<Holder>& row : holders) first_column.push_back(row.front());
  const std::vector<Band> columns = bands_of(holders.front(), kMostColumns, true);

  std::vector<Strings> cells{{""}};
  for (const Band& column : columns) cells.front().push_back(column.label());
  for (const Band& row : bands_of(first_column, kMostRows, false)) {
    Strings& line = cells.emplace_back(Strings{row.label()});
    for (const Band& column : columns) {
      const Holder& holder = holders[row.first][column.first];
      line.push_back(row.is_elided || column.is_elided ? "" : fmt::format("{}:{}", holder.lane, holder.reg));
    }
  }
  return right_aligned(cells);
}

}  // namespace clptx::article
