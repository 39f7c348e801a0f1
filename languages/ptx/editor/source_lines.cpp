#include "languages/ptx/editor/features.h"
#include "languages/ptx/syntax/line_table.h"
#include "support/dependencies.h"

namespace clptx::lang::ptx {
namespace {

/// Both count from 1, and 0 stands for the first.
std::uint32_t offset_in(std::string_view text, std::uint64_t line, std::uint64_t column) {
  const std::vector<std::string_view> lines = split_lines(without_byte_order_mark(text));
  if (lines.empty()) return 0;
  const std::string_view found = lines[std::clamp<std::uint64_t>(line, 1, lines.size()) - 1];
  return static_cast<std::uint32_t>(found.data() - text.data() +
                                    std::clamp<std::uint64_t>(column, 1, found.size() + 1) - 1);
}

}  // namespace

std::optional<Location> source_location(const View& view, const std::string& ptx_path, std::uint32_t offset) {
  const Statement* const statement = view.module().statement_at(offset);
  const std::string_view head = statement ? view.code(statement->head) : "";
  if (head != ".loc" && head != ".loc_intermediate" && head != ".file") return std::nullopt;
  std::string_view rest = view.code({statement->head.end, statement->range.end});
  if (const std::size_t caller = rest.find(kInlinedAt);
      caller != std::string_view::npos && offset >= statement->head.end + caller)
    rest.remove_prefix(caller + kInlinedAt.size());
  const auto [file, line, column] = SourcePosition::read(rest);
  const fs::path path = LineTable(view.module()).path_of(file, fs::path(ptx_path).parent_path());
  if (!path.is_absolute() || !look_for_file(path)) return std::nullopt;
  const std::uint32_t at = head == ".file" ? 0 : offset_in(read_file(path), line, column);
  return Location{.path = path.string(), .span = {0, at, at}};
}

}  // namespace clptx::lang::ptx
