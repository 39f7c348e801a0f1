#include "docgen/docbook/table_grid.h"

#include <charconv>
#include <utility>

namespace clptx::docbook {
namespace {

/// A span or a column's number reaches no further.
constexpr std::size_t kMostColumns = 64;

std::size_t count_in(const XmlNode& node, const std::string& attribute, std::size_t otherwise) {
  const std::string text = node.attribute(attribute);
  std::from_chars(text.data(), text.data() + text.size(), otherwise);
  return otherwise;
}

class GridReader {
 public:
  /// Reads a table, a tgroup, or the head, body or foot of either.
  void read(const XmlNode& group, bool is_header) {
    std::size_t columns = 0;
    for (const XmlNode& child : group.children) {
      if (child.name == "colspec") {
        columns = std::clamp<std::size_t>(count_in(child, "colnum", columns + 1), 1, kMostColumns);
        columns_[child.attribute("colname")] = columns - 1;
      }
      if (child.name == "spanspec") spans_[child.attribute("spanname")] = &child;
      if (child.name == "row" || child.name == "tr") read_row(child, is_header);
      if (child.name == "tgroup" || child.name == "thead" || child.name == "tbody") read(child, child.name == "thead");
    }
    for (const XmlNode& child : group.children) {
      if (child.name == "tfoot") read(child, false);
    }
    hanging_.clear();
  }

  std::vector<GridRow> rows;

 private:
  struct Hanging {
    const XmlNode* cell = nullptr;
    std::size_t rows_left = 0;
  };

  [[nodiscard]] std::size_t column_named(const std::string& name, std::size_t otherwise) const {
    const auto found = columns_.find(name);
    return name.empty() || found == columns_.end() ? otherwise : std::max(found->second, otherwise);
  }

  void read_row(const XmlNode& row, bool is_header) {
    std::size_t next = 0;
    for (const XmlNode& cell : row.children) {
      if (cell.name.empty()) continue;
      const auto span = spans_.find(cell.attribute("spanname"));
      const XmlNode& place = span == spans_.end() ? cell : *span->second;
      next = column_named(place.attribute(place.attributes.contains("namest") ? "namest" : "colname"), next);
      while (next < hanging_.size() && hanging_[next].rows_left > 0) ++next;
      const std::size_t width = std::clamp<std::size_t>(count_in(cell, "colspan", 1), 1, kMostColumns);
      const std::size_t last = column_named(place.attribute("nameend"), next + width - 1);
      const std::size_t height =
          std::max({count_in(cell, "morerows", 0) + 1, count_in(cell, "rowspan", 1), std::size_t{1}});
      hanging_.resize(std::max(hanging_.size(), last + 1));
      for (const XmlNode* shown = &cell; next <= last; ++next)
        hanging_[next] = {.cell = std::exchange(shown, nullptr), .rows_left = height};
    }
    while (!hanging_.empty() && hanging_.back().rows_left == 0) hanging_.pop_back();
    if (hanging_.empty()) return;
    GridRow& added = rows.emplace_back(GridRow{.is_header = is_header});
    for (Hanging& column : hanging_) {
      added.cells.push_back(std::exchange(column.cell, nullptr));
      if (column.rows_left > 0) --column.rows_left;
    }
  }

  std::map<std::string, std::size_t> columns_;
  std::map<std::string, const XmlNode*> spans_;
  /// For each column, the cell that covers it.
  std::vector<Hanging> hanging_;
};

}  // namespace

std::vector<GridRow> table_grid(const XmlNode& table) {
  GridReader reader;
  reader.read(table, false);
  return std::move(reader.rows);
}

}  // namespace clptx::docbook
