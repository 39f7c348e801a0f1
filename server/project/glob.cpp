#include "server/project/glob.h"

#include <fnmatch.h>

#include "support/error.h"

namespace clptx::project {

Glob::Glob(const std::string& pattern) : parts_(split(pattern, "/")) {
  if (parts_.empty()) throw Error("the pattern '{}' is empty", pattern);
  if (pattern.starts_with('!')) throw Error("'{}': a pattern cannot be negated", pattern);
  if (has_text(pattern, "{")) throw Error("'{}': write a pattern for each choice in the braces", pattern);
  if (has_text(pattern, "\\")) throw Error("'{}': separate folders with '/'", pattern);
  if (contains(parts_, "..")) throw Error("'{}': a pattern cannot leave the project's folder", pattern);
  if (parts_.size() == 1 && !pattern.starts_with('/')) parts_.insert(parts_.begin(), "**");
  std::erase(parts_, ".");
}

std::vector<bool> Glob::prefixes_matched(const fs::path& relative_path) const {
  const Strings names(relative_path.begin(), relative_path.end());
  // Element i says whether the parts so far can match the first i names.
  std::vector<bool> reached(names.size() + 1);
  reached[0] = true;
  for (const std::string& part : parts_) {
    std::vector<bool> next(reached.size());
    next[0] = part == "**" && reached[0];
    for (std::size_t i = 0; i < names.size(); ++i) {
      next[i + 1] =
          part == "**" ? next[i] || reached[i + 1] : reached[i] && fnmatch(part.c_str(), names[i].c_str(), 0) == 0;
    }
    reached = std::move(next);
  }
  return reached;
}

}  // namespace clptx::project
