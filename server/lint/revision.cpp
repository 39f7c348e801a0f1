#include "server/lint/revision.h"

#include <fmt/core.h>

#include <span>

namespace clptx::lint {
namespace {

using DiffLines = std::vector<std::string_view>;

/// Each keeps its ending.
DiffLines diff_lines(std::string_view text) {
  DiffLines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

/// The old lines from `begin` to `end` give way to `added`.
struct LineChange {
  std::size_t begin = 0;
  std::size_t end = 0;
  DiffLines added;
};

std::vector<LineChange> line_changes(const DiffLines& old, std::string_view text,
                                     const std::vector<std::size_t>& starts) {
  if (old.empty()) return {{.added = diff_lines(text)}};
  std::vector<LineChange> changes;
  for (std::size_t begin = 0, end = 1; end <= old.size(); ++end) {
    const bool was_joined = end < old.size() && starts[end] > 0 && text[starts[end] - 1] != '\n';
    if (was_joined) continue;
    const DiffLines lines = diff_lines(text.substr(starts[begin], starts[end] - starts[begin]));
    LineChange change{.begin = std::exchange(begin, end), .end = end};
    std::span added(lines);
    for (; change.begin < change.end && !added.empty() && old[change.begin] == added.front(); ++change.begin)
      added = added.subspan(1);
    for (; change.begin < change.end && !added.empty() && old[change.end - 1] == added.back(); --change.end)
      added = added.first(added.size() - 1);
    if (change.begin == change.end && added.empty()) continue;
    if (changes.empty() || changes.back().end != change.begin) changes.push_back(change);
    changes.back().end = change.end;
    changes.back().added.insert(changes.back().added.end(), added.begin(), added.end());
  }
  return changes;
}

void add_diff_lines(char sign, std::span<const std::string_view> lines, std::string& diff) {
  for (const std::string_view line : lines)
    diff += fmt::format("{}{}{}", sign, line, line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
}

/// Quotes a name as git does. A tab ends a name that has spaces.
std::string diff_name(const std::string& name) {
  std::string quoted;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    quoted += byte < ' ' || byte == 0x7F || c == '"' || c == '\\' ? fmt::format("\\{:03o}", byte) : std::string(1, c);
  }
  if (quoted != name) return '"' + quoted + '"';
  return has_text(name, " ") ? name + "\t" : name;
}

}  // namespace

Revision::Revision(std::string original) : original_(std::move(original)), text_(original_), starts_{0} {
  for (const std::string_view line : diff_lines(original_)) starts_.push_back(starts_.back() + line.size());
}

void Revision::apply(std::vector<Edit> edits) {
  std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });
  const bool has_crlf = std::string_view(text_).substr(0, text_.find('\n')).ends_with('\r');
  std::string result;
  std::size_t copied = 0;
  auto start = starts_.begin();
  const auto copy_to = [&](std::size_t end) {
    for (; start != starts_.end() && *start <= end; ++start)
      *start = result.size() + (*start - std::min(*start, copied));
    result.append(text_, copied, end - copied);
  };
  for (const Edit& edit : edits) {
    copy_to(edit.span.begin);
    result += has_crlf && !has_text(edit.text, "\r") ? replace_all(edit.text, "\n", "\r\n") : edit.text;
    copied = edit.span.end;
  }
  copy_to(text_.size());
  text_ = std::move(result);
  if (starts_.size() > 1) starts_.back() = text_.size();
}

std::string Revision::diff(const std::string& path) const {
  constexpr std::size_t kContext = 3;
  if (!is_changed()) return "";
  const DiffLines old = diff_lines(original_);
  const auto old_lines = [&](std::size_t begin, std::size_t end) { return std::span(old).subspan(begin, end - begin); };
  const auto range = [](std::size_t begin, std::size_t count) {
    return fmt::format("{},{}", count == 0 ? begin : begin + 1, count);
  };
  const std::vector<LineChange> changes = line_changes(old, text_, starts_);
  std::string diff = fmt::format("--- {}\n+++ {}\n", diff_name("a/" + path), diff_name("b/" + path));
  std::size_t removed = 0;
  std::size_t added = 0;
  for (auto change = changes.begin(); change != changes.end();) {
    const std::size_t begin = change->begin - std::min(change->begin, kContext);
    const std::size_t new_begin = begin + added - removed;
    std::string body;
    std::size_t shown = begin;
    for (; change != changes.end() && change->begin <= shown + (2 * kContext); shown = change++->end) {
      add_diff_lines(' ', old_lines(shown, change->begin), body);
      add_diff_lines('-', old_lines(change->begin, change->end), body);
      add_diff_lines('+', change->added, body);
      removed += change->end - change->begin;
      added += change->added.size();
    }
    const std::size_t end = std::min(shown + kContext, old.size());
    add_diff_lines(' ', old_lines(shown, end), body);
    diff += fmt::format("@@ -{} +{} @@\n{}", range(begin, end - begin),
                        range(new_begin, end + added - removed - new_begin), body);
  }
  return diff;
}

}  // namespace clptx::lint
