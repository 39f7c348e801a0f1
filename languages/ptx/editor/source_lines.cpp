// From .loc and .file to the source that the PTX was compiled from.

#include "languages/ptx/editor/features.h"
#include "languages/ptx/syntax/lexer.h"
#include "support/files.h"

namespace clptx::lang::ptx {
namespace {

/// The first numbers in a text, as far as three.
std::array<std::uint64_t, 3> leading_numbers(std::string_view text) {
  std::array<std::uint64_t, 3> numbers{};
  const Strings words = split(text, " \t\r\n,");
  for (std::size_t i = 0; i < numbers.size() && i < words.size(); ++i)
    numbers.at(i) = integer_value(words[i]).value_or(0);
  return numbers;
}

std::string numbered_file(const Module& module, std::uint64_t number) {
  for (const Statement& statement : module.statements) {
    if (module.text_of(statement.head) != ".file") continue;
    std::string_view text = module.text_of({statement.head.end, statement.range.end});
    const std::size_t quote = text.find('"');
    if (quote == std::string_view::npos || leading_numbers(text.substr(0, quote))[0] != number) continue;
    text.remove_prefix(quote + 1);
    return replace_all(replace_all(text.substr(0, text.find('"')), "\\\\", "/"), "\\", "/");
  }
  return "";
}

/// A file that was compiled elsewhere is looked for by the end of its path, from the folder of the PTX upward.
fs::path find_source(const fs::path& named, const fs::path& ptx_folder) {
  std::error_code ignored;
  if (fs::is_regular_file(ptx_folder / named, ignored)) return normal_path(ptx_folder / named);
  const fs::path parts = named.relative_path();
  for (auto first = parts.begin(); first != parts.end(); ++first) {
    fs::path tail;
    for (auto part = first; part != parts.end(); ++part) tail /= *part;
    for (fs::path folder = ptx_folder; folder.has_relative_path(); folder = folder.parent_path()) {
      if (fs::is_regular_file(folder / tail, ignored)) return normal_path(folder / tail);
    }
  }
  return {};
}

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
  constexpr std::string_view kInlinedAt = "inlined_at";
  const Statement* const statement = view.module().statement_at(offset);
  const std::string_view head = statement ? view.code(statement->head) : "";
  if (head != ".loc" && head != ".loc_intermediate" && head != ".file") return std::nullopt;
  std::string_view rest = view.code({statement->head.end, statement->range.end});
  if (const std::size_t caller = rest.find(kInlinedAt);
      caller != std::string_view::npos && offset >= statement->head.end + caller)
    rest.remove_prefix(caller + kInlinedAt.size());
  const auto [file, line, column] = leading_numbers(rest);
  const fs::path path = find_source(numbered_file(view.module(), file), fs::path(ptx_path).parent_path());
  if (path.empty()) return std::nullopt;
  const std::uint32_t at = head == ".file" ? 0 : offset_in(read_file(path), line, column);
  return Location{.path = path.string(), .span = {0, at, at}};
}

}  // namespace clptx::lang::ptx
