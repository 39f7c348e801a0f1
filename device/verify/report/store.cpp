#include "device/verify/report/store.h"

#include <sys/file.h>

#include <cstdio>
#include <cstdlib>
#include <map>

#include "device/verify/report/descriptions.h"
#include "support/json.h"

namespace clptx::verify {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StoredResult, signature, verdict, inputs, exhaustive, max_ulp, failure)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StoredRun, device, platform, driver, options, results)

namespace {

constexpr int kStoreVersion = 1;
constexpr std::size_t kMostStoredRuns = 8;

struct StoredFile {
  std::vector<StoredRun> runs;
  bool is_newer = false;
  bool is_damaged = false;
};

fs::path stored_path(const std::string& name, const fs::path& folder) {
  return folder / (replace_all(name, "/", "_") + ".json");
}

StoredFile read_stored(const fs::path& path) try {
  if (!fs::is_regular_file(path)) return {};
  const Json json = Json::parse(read_file(path));
  if (json.at("version").get<int>() > kStoreVersion) return {.is_newer = true};
  return {json.at("runs").get<std::vector<StoredRun>>()};
} catch (const std::exception&) {
  return {.is_damaged = true};
}

/// Returns its new path, which no other file had.
fs::path set_aside(const fs::path& path) {
  fs::path aside = path.string() + ".damaged";
  std::error_code error;
  for (int number = 2; fs::exists(aside, error); ++number) aside = fmt::format("{}.damaged{}", path.string(), number);
  fs::rename(path, aside, error);
  if (error) throw Error("cannot move the damaged {} aside: {}", path.string(), error.message());
  return aside;
}

StoredResult stored_result(const Result& result) {
  StoredResult stored{result.signature, std::string(verdict_name(result.verdict)),
                      result.inputs,    result.is_exhaustive,
                      result.max_ulp(), result.note};
  if (!result.failures.empty()) {
    const Observation& first = result.failures.front();
    stored.failure =
        fmt::format("{} {} {}, not {}", describe_input(first, result),
                    first.output == 0 ? "gives" : "leaves " + result.contract.second_result + ":",
                    describe_output(first.actual, first, result), describe_output(first.expected, first, result));
  }
  return stored;
}

/// A hang or a crash, which leaves no input, may be bad luck.
bool is_conclusive(const StoredResult& result) {
  return result.exhaustive || (result.verdict == "fail" && result.inputs > 0);
}

void merge_result(std::vector<StoredResult>& results, const StoredResult& fresh) {
  const auto old = std::ranges::find(results, fresh.signature, &StoredResult::signature);
  if (old == results.end()) {
    results.push_back(fresh);
  } else if (fresh.exhaustive || fresh.verdict == "fail" || !is_conclusive(*old)) {
    *old = fresh;
  }
}

void merge_run(std::vector<StoredRun>& runs, const Verification& verification,
               const std::vector<StoredResult>& results) {
  const Device& device = verification.device;
  StoredRun run{device.name, device.platform, device.driver, verification.request.build_options};
  const auto old = std::ranges::find_if(runs, [&](const StoredRun& other) {
    return std::tie(other.device, other.platform, other.options) == std::tie(run.device, run.platform, run.options);
  });
  if (old != runs.end()) {
    // What another driver did says nothing of this one.
    if (old->driver == run.driver) run.results = old->results;
    runs.erase(old);
  }
  for (const StoredResult& result : results) merge_result(run.results, result);
  runs.insert(runs.begin(), std::move(run));
  runs.resize(std::min(runs.size(), kMostStoredRuns));
}

}  // namespace

fs::path store_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  if (state != nullptr && *state == '/') return fs::path(state) / "clptx/verified";
  return home != nullptr && *home == '/' ? fs::path(home) / ".local/state/clptx/verified" : fs::path();
}

void store_verification(const Verification& verification, const fs::path& folder) {
  const VerifyRequest& request = verification.request;
  const bool is_as_specified = request.expression.empty() && request.includes.empty() && request.criteria.is_empty();
  if (folder.empty() || !is_as_specified || request.run.shard.count > 1) return;
  std::map<std::string, std::vector<StoredResult>> by_name;
  for (const Result& result : verification.results) {
    if (result.verdict != Verdict::skipped) by_name[result.name].push_back(stored_result(result));
  }
  std::error_code error;
  fs::create_directories(folder, error);
  const std::unique_ptr<FILE, int (*)(FILE*)> lock(std::fopen((folder / ".lock").c_str(), "we"), std::fclose);
  if (!lock || flock(fileno(lock.get()), LOCK_EX) != 0) {
    throw Error("cannot store the results in {}: {}", folder.string(), std::generic_category().message(errno));
  }
  Strings problems;
  for (const auto& [name, results] : by_name) {
    const fs::path path = stored_path(name, folder);
    StoredFile file = read_stored(path);
    if (file.is_newer) {
      problems.push_back(fmt::format("{} is from a newer clptx, so these results are not in it", path.string()));
      continue;
    }
    if (file.is_damaged)
      problems.push_back(fmt::format("{} was damaged; it is kept as {}", path.string(), set_aside(path).string()));
    merge_run(file.runs, verification, results);
    write_file(path, dump_json({{"version", kStoreVersion}, {"runs", file.runs}}) + "\n");
  }
  if (!problems.empty()) throw Error("{}", join(problems, "\n"));
}

std::vector<StoredRun> stored_runs(const std::string& name, const fs::path& folder) {
  return folder.empty() ? std::vector<StoredRun>() : read_stored(stored_path(name, folder)).runs;
}

std::string describe_stored(const StoredRun& run, const std::string& signature) {
  std::string text = fmt::format("{}, driver {}", run.device, run.driver);
  if (!run.options.empty()) text += ", with " + join(run.options, " ");
  const auto chosen = std::ranges::find(run.results, signature, &StoredResult::signature);
  const auto results = chosen == run.results.end() ? std::span(run.results) : std::span(chosen, 1);
  if (results.empty()) return text;
  const auto failed = std::ranges::find(results, "fail", &StoredResult::verdict);
  if (failed != results.end()) {
    const std::string which = chosen == run.results.end() ? " for " + failed->signature : "";
    return fmt::format("{}: failed{}: {}", text, which, failed->failure);
  }
  const StoredResult& worst = *std::ranges::max_element(results, {}, &StoredResult::max_ulp);
  const std::string extent =
      results.size() > 1 ? counted(results.size(), "overload")
                         : fmt::format("{}{} inputs", worst.exhaustive ? "all " : "", grouped_digits(worst.inputs));
  text += fmt::format(": {} on {}", worst.verdict == "pass" ? "passed" : "measured", extent);
  if (chosen == run.results.end() && results.size() == 1) text += " of " + worst.signature;
  return worst.max_ulp > 0 ? fmt::format("{}; worst error {} ulp", text, format_error(worst.max_ulp)) : text;
}

}  // namespace clptx::verify
