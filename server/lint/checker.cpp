#include "server/lint/checker.h"

#include <atomic>
#include <set>
#include <thread>

#include "languages/opencl/analysis/includers.h"
#include "languages/opencl/analysis/shared_headers.h"
#include "languages/opencl/rules/registry.h"
#include "server/project/names.h"
#include "support/platform/system.h"

namespace clptx::lint {
namespace {

/// `request` holds what the targets share.
lang::opencl::AnalysisRequest request_for(const CheckedTarget& checked, const Revisions& revisions,
                                          lang::opencl::AnalysisRequest request) {
  const LintTarget& target = checked.target;
  request.source.path = target.path;
  request.settings = target.settings;
  std::optional<std::string> text = target.text;
  for (const FileRead& read : checked.files) {
    const auto revision = revisions.find(real_path(read.file.path));
    if (revision == revisions.end()) continue;
    if (read.file.path == target.path) {
      text = revision->second.text();
    } else {
      request.unsaved.push_back({.path = read.file.path, .text = revision->second.text()});
    }
  }
  request.source.text = text ? std::move(*text) : read_file(target.path);
  request.language =
      target.settings.language ? *target.settings.language : project::language_of(target.path, request.source.text);
  return request;
}

void keep(const lang::opencl::Analysis& analysis, CheckedTarget& checked) {
  checked.reports = make_reports(analysis, checked.target.name);
  checked.failure = analysis.failed ? checked.target.name + ": " + analysis.findings.front().message : "";
  checked.files.clear();
  for (const SourceFile& file : analysis.program.unit.files)
    checked.files.push_back({.file = file, .is_borrowed = analysis.program.is_borrowed(checked.files.size())});
  for (const Finding& finding : analysis.findings) {
    std::size_t& hash = checked.files.at(finding.span.file).hash;
    if (hash == 0 && !finding.fixes.empty())
      hash = std::hash<std::string>()(analysis.program.sources.lines(finding.span.file).text());
  }
}

void check_one(CheckedTarget& checked, const Revisions& revisions, const lang::opencl::AnalysisRequest& shared,
               lang::compiler::Compiler& compiler) {
  std::string cause;
  try {
    keep(lang::opencl::analyse(request_for(checked, revisions, shared), compiler), checked);
    return;
  } catch (const std::bad_alloc&) {
    cause = "there is not enough memory";
  } catch (const std::exception& error) {
    cause = error.what();
  }
  keep({.program = lang::opencl::unparsed_program({.path = checked.target.path}),
        .findings = {lang::opencl::analysis_failure(cause)},
        .failed = true},
       checked);
}

}  // namespace

fs::path real_path(const fs::path& path) {
  std::error_code unreadable;
  const fs::path real = fs::weakly_canonical(path, unreadable);
  return unreadable ? path : real;
}

Checker::Checker(std::vector<LintTarget> targets, CheckOptions options, project::SettingsLoader& loader)
    : options_(std::move(options)),
      loader_(loader),
      includers_(std::make_shared<lang::opencl::Includers>(loader.overrides())) {
  for (LintTarget& target : targets) {
    project::Settings& settings = target.settings;
    if (options_.language) settings.language = options_.language;
    settings.baseline = options_.baseline.value_or(settings.baseline);
    if (!settings.baseline.empty() && !baselines_.contains(settings.baseline))
      baselines_.emplace(settings.baseline, Baseline::read(settings.baseline));
    targets_.push_back({.target = std::move(target)});
  }
}

void Checker::check_all() {
  std::vector<CheckedTarget*> all;
  all.reserve(targets_.size());
  for (CheckedTarget& checked : targets_) all.push_back(&checked);
  check(all, {});
}

void Checker::check_again(const std::vector<fs::path>& changed, const Revisions& revisions) {
  const std::set<fs::path> paths(changed.begin(), changed.end());
  const auto is_changed = [&](const FileRead& read) { return paths.contains(real_path(read.file.path)); };
  std::vector<CheckedTarget*> stale;
  for (CheckedTarget& checked : targets_) {
    if (std::ranges::any_of(checked.files, is_changed)) stale.push_back(&checked);
  }
  check(stale, revisions);
}

void Checker::check(const std::vector<CheckedTarget*>& targets, const Revisions& revisions) {
  const lang::opencl::AnalysisRequest shared{
      .shared_headers = targets.size() > 1 ? std::make_shared<lang::opencl::SharedHeaders>() : nullptr,
      .includers = includers_};
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    lang::compiler::Compiler compiler;
    for (std::size_t i = next++; i < targets.size(); i = next++) check_one(*targets[i], revisions, shared, compiler);
  };
  const std::size_t jobs =
      std::min<std::size_t>(options_.jobs > 0 ? options_.jobs : platform::usable_processors(), targets.size());
  std::vector<std::jthread> threads;
  try {
    while (threads.size() + 1 < jobs) threads.emplace_back(work);
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the threads that did start do all the work.
  }
  work();
  threads.clear();
  for (CheckedTarget* checked : targets) drop_unwanted(*checked);
}

void Checker::drop_unwanted(CheckedTarget& checked) {
  // A header answers to its own settings as well as to its includer's.
  std::map<std::string, project::Settings> headers;
  const auto is_unwanted_in_header = [&](const Report& report) {
    const auto [entry, is_new] = headers.try_emplace(report.place.path);
    try {
      if (is_new) entry->second = loader_.for_file(report.place.path);
    } catch (const Error&) {
      return false;
    }
    const project::Settings& header = entry->second;
    // An error in an excluded header still keeps its includer from compiling.
    if (lang::opencl::find_rule(report.rule)->severity == Severity::error)
      return contains(header.rules.ignored, report.rule);
    return header.excluded || !header.rules.allows(report.rule);
  };
  std::erase_if(checked.reports, [&](const Report& report) {
    return report.severity < options_.least ||
           (report.place.path != checked.target.path && is_unwanted_in_header(report));
  });
  for (Report& report : checked.reports) {
    if (project::can_be_silenced(report.rule)) report.baseline = checked.target.settings.baseline;
  }
}

Verdict Checker::verdict() const {
  std::vector<Report> all;
  for (const CheckedTarget& checked : targets_) append(all, checked.reports);
  sort_reports(all);
  std::set<const Report*> listed;
  for (const auto& [path, baseline] : baselines_) {
    std::vector<const Report*> its_own;
    for (const Report& report : all) {
      if (report.baseline == path) its_own.push_back(&report);
    }
    for (const Report* report : baseline.listed(its_own)) listed.insert(report);
  }
  Verdict verdict{.in_baseline = listed.size()};
  for (Report& report : all) {
    if (!listed.contains(&report)) verdict.reports.push_back(std::move(report));
  }
  return verdict;
}

}  // namespace clptx::lint
