#pragma once

#include "docgen/docbook/xml.h"

namespace clptx::docbook {

struct GridRow {
  bool is_header = false;
  /// One for each column. A cell that spans several is in the first place that it covers, and the others are null.
  std::vector<const XmlNode*> cells;
};

/// Puts the cells of a CALS or HTML table in their columns, with the foot last.
std::vector<GridRow> table_grid(const XmlNode& table);

}  // namespace clptx::docbook
