#include "server/lint/baseline.h"

#include <map>

#include "support/json.h"

namespace clptx::lint {
namespace {

constexpr const char* kBaselineVersionKey = "clptx-baseline";

}  // namespace

Baseline::Baseline(const fs::path& path)
    : path_(path), folder_(fs::weakly_canonical(fs::absolute(path)).parent_path()) {}

Baseline Baseline::read(const fs::path& path) {
  if (!fs::is_regular_file(path))
    throw Error("there is no baseline {0}; 'clptx lint --write-baseline {0}' makes one", path.string());
  Baseline baseline(path);
  try {
    const Json json = Json::parse(read_file(path));
    if (!json.contains(kBaselineVersionKey)) throw Error("{} is not a baseline of clptx", path.string());
    if (const int version = json[kBaselineVersionKey]; version != kBaselineFormat) {
      throw Error("{} is a baseline of version {}, and this clptx reads version {}", path.string(), version,
                  kBaselineFormat);
    }
    for (const Json& entry : json.at("findings")) {
      baseline.entries_.push_back({.file = entry.at("file"),
                                   .rule = entry.at("rule"),
                                   .code = entry.at("code"),
                                   .context_hash = entry.value("surroundings", "")});
    }
  } catch (const Json::exception& error) {
    throw Error("{}: {}", path.string(), describe_json_error(error));
  }
  return baseline;
}

Baseline::Entry Baseline::entry_for(const Report& report) const {
  const fs::path file = path_from(folder_, report.place.path);
  const fs::path from_folder = file.is_relative() ? file : fs::relative(file.parent_path(), folder_) / file.filename();
  return {.file = printable(from_folder.string()),
          .rule = report.rule,
          .code = printable(trim(report.place.excerpt)),
          .context_hash = fmt::format("{:08x}", report.context_hash >> 32U)};
}

std::vector<const Report*> Baseline::listed(const std::vector<const Report*>& reports) const {
  const auto key_of = [](const Entry& entry) { return join({entry.file, entry.rule, bare_code(entry.code)}, "\n"); };
  // For each key, how many entries are still free, by the lines around them.
  std::map<std::string, std::map<std::string, std::size_t>> free;
  for (const Entry& entry : entries_) ++free[key_of(entry)][entry.context_hash];

  std::vector<const Report*> found;
  std::vector<std::pair<const Report*, std::string>> displaced;
  const auto take = [&](auto& counts, auto count, const Report* report) {
    if (count == counts.end()) return false;
    if (--count->second == 0) counts.erase(count);
    found.push_back(report);
    return true;
  };
  for (const Report* report : reports) {
    const Entry entry = entry_for(*report);
    auto& counts = free[key_of(entry)];
    if (!take(counts, counts.find(entry.context_hash), report)) displaced.emplace_back(report, key_of(entry));
  }
  for (const auto& [report, key] : displaced) take(free[key], free[key].begin(), report);
  return found;
}

void Baseline::update(const std::vector<Report>& reports,
                      const std::function<bool(const fs::path&, const std::string&)>& is_judged) {
  std::erase_if(entries_,
                [&](const Entry& entry) { return is_judged((folder_ / entry.file).lexically_normal(), entry.rule); });
  std::vector<const Report*> all;
  all.reserve(reports.size());
  for (const Report& report : reports) all.push_back(&report);
  std::vector<const Report*> known = listed(all);
  std::ranges::sort(known);
  for (const Report* report : all) {
    if (!std::ranges::binary_search(known, report)) entries_.push_back(entry_for(*report));
  }
  std::ranges::sort(entries_);
}

void Baseline::write() const {
  // An entry to a line, in sorted order, keeps changes to the file easy to review and to merge.
  Strings lines;
  for (const Entry& entry : entries_) {
    lines.push_back(fmt::format(R"(    {{"file": {}, "rule": {}, "code": {}, "surroundings": {}}})",
                                dump_json(entry.file), dump_json(entry.rule), dump_json(entry.code),
                                dump_json(entry.context_hash)));
  }
  write_file(path_, fmt::format("{{\n  \"{}\": {},\n  \"findings\": [\n{}{}  ]\n}}\n", kBaselineVersionKey,
                                kBaselineFormat, join(lines, ",\n"), lines.empty() ? "" : "\n"));
}

}  // namespace clptx::lint
