#include "server/project/gitignore.h"

#include <fnmatch.h>

#include <ranges>

#include "support/sources.h"

namespace clptx::project {
namespace {

bool is_repository(const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(folder / ".git", unreadable);
}

}  // namespace

IgnoredFiles IgnoredFiles::above(const fs::path& folder) {
  std::vector<fs::path> chain{folder};
  while (!is_repository(chain.back())) {
    if (!chain.back().has_relative_path()) return {};
    chain.push_back(chain.back().parent_path());
  }
  IgnoredFiles ignored;
  for (std::size_t i = chain.size() - 1; i > 0; --i) {
    ignored = ignored.inside(chain[i]);
    if (ignored.has(chain[i - 1], true)) ignored = {};
  }
  return ignored;
}

IgnoredFiles IgnoredFiles::inside(const fs::path& folder) const {
  IgnoredFiles inner = *this;
  if (is_repository(folder)) {
    inner = {};
    inner.read(folder / ".git/info/exclude", folder);
  }
  inner.read(folder / ".gitignore", folder);
  return inner;
}

void IgnoredFiles::read(const fs::path& file, const fs::path& folder) {
  if (std::error_code missing; !fs::is_regular_file(file, missing)) return;
  const std::string text = current_text(file);
  List list{.folder = folder};
  for (std::string_view line : split_lines(without_byte_order_mark(text))) {
    while (line.ends_with('\r') || (line.ends_with(' ') && !line.ends_with("\\ "))) line.remove_suffix(1);
    Pattern pattern{.is_negated = line.starts_with('!'), .is_for_folders = line.ends_with('/')};
    if (line.starts_with('#')) continue;
    if (pattern.is_negated) line.remove_prefix(1);
    if (pattern.is_for_folders) line.remove_suffix(1);
    if (line.empty()) continue;
    if (has_text(line, "/")) {
      // A last ** is what is in the folder, and not the folder too.
      Strings parts = split(line, "/");
      if (!parts.empty() && parts.back() == "**") parts.emplace_back("*");
      pattern.path = Glob::of_parts(std::move(parts));
    } else {
      pattern.name = line;
    }
    list.patterns.push_back(std::move(pattern));
  }
  lists_.push_back(std::make_shared<const List>(std::move(list)));
}

bool IgnoredFiles::has(const fs::path& path, bool is_folder) const {
  const std::string name = path.filename();
  // The last pattern that fits decides.
  for (const auto& list : std::views::reverse(lists_)) {
    const fs::path relative = path.lexically_relative(list->folder);
    for (const Pattern& pattern : std::views::reverse(list->patterns)) {
      if (pattern.is_for_folders && !is_folder) continue;
      if (pattern.path ? pattern.path->matches_itself(relative) : fnmatch(pattern.name.c_str(), name.c_str(), 0) == 0)
        return !pattern.is_negated;
    }
  }
  return false;
}

}  // namespace clptx::project
