#include "languages/ptx/syntax/line_table.h"

#include "languages/ptx/syntax/lexer.h"
#include "support/dependencies.h"

namespace clptx::lang::ptx {
namespace {

std::string numbered_file(const Module& module, std::uint64_t number) {
  for (const Statement& statement : module.statements) {
    if (module.text_of(statement.head) != ".file") continue;
    std::string_view text = module.text_of({statement.head.end, statement.range.end});
    const std::size_t quote = text.find('"');
    if (quote == std::string_view::npos || SourcePosition::read(text.substr(0, quote)).file != number) continue;
    text.remove_prefix(quote + 1);
    return replace_all(replace_all(text.substr(0, text.find('"')), "\\\\", "/"), "\\", "/");
  }
  return "";
}

fs::path find_source(const fs::path& named, const fs::path& ptx_folder) {
  if (look_for_file(ptx_folder / named)) return normal_path(ptx_folder / named);
  const fs::path parts = named.relative_path();
  for (auto first = parts.begin(); first != parts.end(); ++first) {
    fs::path tail;
    for (auto part = first; part != parts.end(); ++part) tail /= *part;
    for (fs::path folder = ptx_folder; folder.has_relative_path(); folder = folder.parent_path()) {
      if (look_for_file(folder / tail)) return normal_path(folder / tail);
    }
  }
  return named;
}

std::map<std::uint32_t, SourcePosition> read_origins(const Module& module, const Function& function) {
  struct Resolved {
    SourcePosition origin;
    /// That of the outermost call.
    std::uint64_t own_file = 0;
  };
  std::map<SourcePosition, Resolved> latest;
  std::map<std::uint32_t, SourcePosition> origins;
  for (const Statement& statement :
       std::span(module.statements).subspan(function.statements.first, function.statements.count)) {
    if (module.text_of(statement.head) != ".loc") continue;
    const std::string_view text = module.text_of({statement.head.end, statement.range.end});
    const SourcePosition here = SourcePosition::read(text);
    Resolved resolved{here, here.file};
    if (const std::size_t caller = text.find(kInlinedAt); caller != std::string_view::npos) {
      const SourcePosition call = SourcePosition::read(text.substr(caller + kInlinedAt.size()));
      resolved = latest.try_emplace(call, Resolved{call, call.file}).first->second;
      if (here.file == resolved.own_file && here.line != 0) resolved.origin = here;
    }
    latest[here] = resolved;
    origins[statement.range.end] = resolved.origin;
  }
  return origins;
}

}  // namespace

SourcePosition SourcePosition::read(std::string_view text) {
  const Strings words = split(text, " \t\r\n,");
  const auto number = [&](std::size_t i) { return i < words.size() ? integer_value(words[i]).value_or(0) : 0; };
  return {.file = number(0), .line = number(1), .column = number(2)};
}

std::optional<SourcePosition> LineTable::origin_of(std::uint32_t offset) {
  const auto function =
      std::ranges::partition_point(module_.functions, [&](const Function& one) { return one.range.end <= offset; });
  if (function == module_.functions.end() || !function->body.touches(offset)) return std::nullopt;
  const auto [entry, is_new] = origins_.try_emplace(&*function);
  if (is_new) entry->second = read_origins(module_, *function);
  const auto after = entry->second.upper_bound(offset);
  if (after == entry->second.begin() || std::prev(after)->second.line == 0) return std::nullopt;
  return std::prev(after)->second;
}

const fs::path& LineTable::path_of(std::uint64_t file, const fs::path& ptx_folder) {
  const auto [entry, is_new] = paths_.try_emplace(file);
  if (is_new) entry->second = find_source(numbered_file(module_, file), ptx_folder);
  return entry->second;
}

}  // namespace clptx::lang::ptx
