#include "server/lint/checker.h"

#include <atomic>
#include <set>
#include <thread>

#include "server/project/analyse.h"
#include "server/project/configuration_names.h"
#include "server/project/reconcile.h"
#include "server/project/rules.h"
#include "support/platform/system.h"

namespace clptx::lint {
namespace {

OtherConfiguration other_configuration(project::SettingsLoader& loader, const fs::path& path,
                                       const std::string& name) try {
  return {.settings = loader.for_file(path, name)};
} catch (const Error& error) {
  OtherConfiguration faulty{.fault = error.what()};
  faulty.settings.name = name;
  return faulty;
}

using Analyses = std::vector<project::NamedAnalysis>;

Analyses analyse_target(const CheckedTarget& checked, const Revisions& revisions, lang::CheckOptions options) try {
  const LintTarget& target = checked.target;
  std::optional<std::string> revised = target.text;
  for (const FileRead& read : checked.files) {
    const auto revision = revisions.find(real_path(read.file.path));
    if (revision == revisions.end()) continue;
    if (read.file.path == target.path) {
      revised = revision->second.text();
    } else {
      options.unsaved.push_back({.path = read.file.path, .text = revision->second.text()});
    }
  }
  const SharedText text = share_text(revised ? std::move(*revised) : read_file(target.path));
  const lang::Language& language =
      target.language != nullptr ? *target.language : target.settings.language_for(target.path, text->text());
  const auto document = language.open(target.path, text);
  Analyses analyses;
  const auto add = [&](const std::string& name, lang::Analysis analysis) {
    analyses.emplace_back(name, std::move(analysis)).analysis.details.reset();
  };
  add(target.settings.name, project::analyse(*document, target.settings, options));
  for (const auto& [settings, fault] : checked.others) {
    add(settings.name, fault.empty() ? project::analyse(*document, settings, options)
                                     : project::failed_analysis(target.path, text, fault));
  }
  project::reconcile(analyses, target.settings.all_names.size());
  return analyses;
} catch (const std::exception& error) {
  return {{.analysis = project::failed_analysis(checked.target.path, share_text(""), error.what())}};
}

void keep_files(const lang::Analysis& analysis, std::vector<FileRead>& kept) {
  std::vector<std::size_t> numbers;
  for (const SourceFile& file : analysis.files) {
    const auto known = std::ranges::find_if(kept, [&](const FileRead& read) { return read.file.path == file.path; });
    numbers.push_back(known - kept.begin());
    if (known == kept.end()) {
      kept.push_back({.file = file});
      continue;
    }
    known->file.is_context &= file.is_context;
    std::erase_if(known->file.skipped, [&](const Span& span) {
      return std::ranges::none_of(file.skipped,
                                  [&](const Span& too) { return too.begin <= span.begin && span.end <= too.end; });
    });
  }
  for (const Finding& finding : analysis.findings) {
    std::size_t& hash = kept[numbers.at(finding.span.file)].hash;
    if (hash == 0 && !finding.fixes.empty())
      hash = std::hash<std::string>()(analysis.sources.lines(finding.span.file).text());
  }
}

void keep(const Analyses& analyses, CheckedTarget& checked) {
  checked.reports.clear();
  checked.failure.clear();
  checked.files.clear();
  checked.unchecked.clear();
  checked.missing_includes.clear();
  checked.stopped_at.clear();
  checked.has_no_code = true;
  checked.has_assumptions = false;
  for (const auto& [name, analysis] : analyses) {
    checked.has_assumptions |= !analysis.assumptions.empty();
    append(checked.reports, make_reports(analysis, checked.target.name));
    keep_files(analysis, checked.files);
    append(checked.unchecked, place_notes(analysis.unchecked, analysis, checked.target.name));
    append(checked.missing_includes, analysis.missing_includes);
    if (analysis.missing_include_at.valid())
      append(checked.stopped_at, place_notes({{.span = analysis.missing_include_at}}, analysis, checked.target.name));
    checked.has_no_code &= analysis.has_no_code;
    if (!analysis.failed) continue;
    const Finding& cause = analysis.findings.front();
    checked.failure = checked.target.name + ": " + cause.message + project::configuration_label(cause.configurations);
  }
  if (analyses.size() > 1) sort_reports(checked.reports);
  // A configuration that was not checked may compile any line.
  if (checked.left_out() == 0) return;
  for (FileRead& read : checked.files) read.file.skipped.clear();
}

}  // namespace

fs::path real_path(const fs::path& path) {
  std::error_code unreadable;
  const fs::path real = fs::weakly_canonical(path, unreadable);
  return unreadable ? path : real;
}

Checker::Checker(std::vector<LintTarget> targets, CheckerOptions options, project::SettingsLoader& loader)
    : options_(std::move(options)), loader_(loader), workspace_(project::make_workspace(loader.overrides())) {
  for (LintTarget& target : targets) {
    project::Settings& settings = target.settings;
    if (options_.language) settings.language = options_.language;
    settings.baseline = options_.baseline.value_or(settings.baseline);
    if (!settings.baseline.empty() && !baselines_.contains(settings.baseline))
      baselines_.emplace(settings.baseline, Baseline::read(settings.baseline));
    CheckedTarget& checked = targets_.emplace_back(std::move(target));
    for (const std::string& name : project::other_configurations(checked.target.settings))
      checked.others.push_back(other_configuration(loader, checked.target.path, name));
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
  for (const fs::path& path : changed) workspace_->forget(path.parent_path());
  std::vector<CheckedTarget*> stale;
  for (CheckedTarget& checked : targets_) {
    if (std::ranges::any_of(checked.files, is_changed)) stale.push_back(&checked);
  }
  check(stale, revisions);
}

void Checker::check(const std::vector<CheckedTarget*>& targets, const Revisions& revisions) {
  using Mode = lang::CheckOptions::Mode;
  const lang::CheckOptions shared{.mode = targets.size() > 1 ? Mode::batch : Mode::single, .workspace = workspace_};
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < targets.size(); i = next++)
      keep(analyse_target(*targets[i], revisions, shared), *targets[i]);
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
    if (project::find_rule(report.rule)->severity == Severity::error)
      return contains(header.rules.ignored, report.rule);
    return header.excluded || !header.rules.allows(report.rule);
  };
  std::erase_if(checked.reports, [&](const Report& report) {
    // A finding of only some configurations has a say in the verdict on its repeats.
    return (report.severity < options_.least && report.configurations.empty()) ||
           (report.place.path != checked.target.path && is_unwanted_in_header(report));
  });
  for (Report& report : checked.reports) {
    // To pass over a missing header would be to pass over the whole file.
    const auto is_here = [&](const ReportedNote& stop) {
      return stop.place.path == report.place.path && stop.place.region == report.place.region;
    };
    if (project::can_be_silenced(report.rule) && std::ranges::none_of(checked.stopped_at, is_here))
      report.baseline = checked.target.settings.baseline;
  }
}

Verdict Checker::verdict() const {
  std::vector<Report> all;
  for (const CheckedTarget& checked : targets_) append(all, checked.reports);
  sort_reports(all);
  std::erase_if(all, [&](const Report& report) { return report.severity < options_.least; });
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
