#include "server/lint/coverage.h"

#include <set>

namespace clptx::lint {
namespace {

struct ReasonWords {
  /// What follows a count of files, and the name of one.
  std::string_view after_count;
  std::string_view after_name;
};

/// In the order of LeftOut::Reason.
constexpr std::array<ReasonWords, 5> kReasonWords{{
    {"with no kernel or PTX", "no kernel or PTX was found in it"},
    {"that Git ignores", "Git ignores it; name it, or pass --no-gitignore"},
    {"that clptx.toml excludes", "clptx.toml excludes it"},
    {"behind a symbolic link", "it is a symbolic link; name it to have it checked"},
    {"that cannot be read", "it cannot be read, or is too large"},
}};

}  // namespace

Coverage::Coverage(std::vector<LeftOut> left_out, const Checker& checker) : left_out_(std::move(left_out)) {
  std::set<std::string> read;
  for (const CheckedTarget& checked : checker.targets()) {
    append(unchecked_, checked.unchecked);
    if (checked.has_no_code) left_out_.push_back({.name = checked.target.name});
    if (checked.has_no_code || !checked.failure.empty()) continue;
    ++checked_files_;
    for (const FileRead& file : checked.files) read.insert(normal_path(file.file.path));
  }
  // A header is checked as a part of the kernels that include it.
  std::erase_if(left_out_, [&](const LeftOut& one) {
    return one.reason == LeftOut::Reason::no_code && read.contains(normal_path(one.name));
  });
  std::ranges::sort(left_out_, {}, &LeftOut::name);
  const auto place_of = [](const ReportedNote& note) {
    return std::tie(note.place.file, note.place.region.line, note.message);
  };
  std::ranges::stable_sort(unchecked_, {}, place_of);
  unchecked_.erase(std::ranges::unique(unchecked_, {}, place_of).begin(), unchecked_.end());
}

std::string Coverage::why_none() const {
  const auto has = [&](LeftOut::Reason reason) { return std::ranges::count(left_out_, reason, &LeftOut::reason) > 0; };
  if (has(LeftOut::Reason::excluded))
    return has(LeftOut::Reason::no_code) ? "clptx.toml excludes all but host code" : "clptx.toml excludes it all";
  return "no kernel or PTX was found";
}

std::string Coverage::summary() const {
  Strings counts;
  for (std::size_t reason = 0; reason < kReasonWords.size(); ++reason) {
    std::array<std::size_t, 2> files_and_folders{};
    for (const LeftOut& one : left_out_) {
      if (static_cast<std::size_t>(one.reason) == reason) ++files_and_folders.at(one.name.ends_with('/') ? 1 : 0);
    }
    Strings kinds;
    if (files_and_folders[0] > 0) kinds.push_back(counted(files_and_folders[0], "file"));
    if (files_and_folders[1] > 0) kinds.push_back(counted(files_and_folders[1], "folder"));
    if (!kinds.empty())
      counts.push_back(fmt::format("{} {}", join(kinds, " and "), kReasonWords.at(reason).after_count));
  }
  if (!unchecked_.empty())
    counts.push_back(counted(unchecked_.size(), "piece") + " of code that cannot be checked in full");
  return join(counts, ", ");
}

Strings Coverage::details() const {
  Strings lines;
  for (const auto& [name, reason] : left_out_)
    lines.push_back(
        fmt::format("{}: left out: {}", name, kReasonWords.at(static_cast<std::size_t>(reason)).after_name));
  for (const auto& [place, reason, origin] : unchecked_)
    lines.push_back(fmt::format("{}:{}:{}: left out: {}", place.file, place.region.line, place.region.column, reason));
  return lines;
}

}  // namespace clptx::lint
