// The protocol's URIs, lines and columns. The rest of clptx knows only paths and byte offsets.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/lsp/scheduler.h"
#include "support/json.h"

namespace clptx::lsp {

/// A document that is on no disk, such as "untitled:1", gets a made-up path in the working folder.
std::string path_of_uri(const std::string& uri);
std::string uri_of_path(const std::string& path);

/// Places in one text.
class Places {
 public:
  Places(const LineIndex& lines, ColumnUnit unit) : lines_(lines), unit_(unit) {}

  [[nodiscard]] std::uint32_t offset(const Json& position) const;
  [[nodiscard]] Span span(const Json& range) const;

  [[nodiscard]] Position position_of(std::size_t offset) const { return lines_.position(offset, unit_); }
  [[nodiscard]] Json position(std::size_t offset) const;
  [[nodiscard]] Json range(const Span& span) const;
  [[nodiscard]] Json edits(const std::vector<Edit>& edits) const;

 private:
  const LineIndex& lines_;
  ColumnUnit unit_;
};

/// Places in any file. One that is not open is read once.
class Locations {
 public:
  Locations(const Scheduler& scheduler, ColumnUnit unit) : scheduler_(scheduler), unit_(unit) {}

  Json operator()(const lang::Location& location);

 private:
  const Scheduler& scheduler_;
  ColumnUnit unit_;
  std::map<std::string, LineIndex> saved_;
};

}  // namespace clptx::lsp
