#include "server/cli/command.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "server/lint/coverage.h"
#include "server/lint/fixer.h"
#include "server/lint/output.h"
#include "server/project/names.h"
#include "server/project/project_file.h"

namespace clptx::cli {
namespace {

struct LintOptions {
  Strings paths;
  std::string format = "full";
  std::string min_severity;
  Strings select;
  Strings ignore;
  bool fix = false;
  bool unsafe_fixes = false;
  bool diff = false;
  std::string baseline;
  bool no_baseline = false;
  std::string write_baseline;
  std::string arch;
  std::string device;
  std::string language;
  std::string stdin_name;
  bool force_exclude = false;
  bool discover = false;
  bool no_gitignore = false;
  bool verbose = false;
  /// 0 means one for each processor.
  unsigned jobs = 0;
  Strings databases;

  [[nodiscard]] bool reads_stdin() const { return contains(paths, "-") || !stdin_name.empty(); }
  [[nodiscard]] bool prints_source() const { return reads_stdin() && fix && !diff; }
};

void reject_conflicts(const LintOptions& options) {
  if (options.reads_stdin() && !options.paths.empty() && options.paths != Strings{"-"})
    throw Error("standard input cannot be checked together with files");
  if (!options.write_baseline.empty() && (options.fix || options.diff || options.reads_stdin()))
    throw Error("--write-baseline does not go with --fix, --diff or standard input");
  if (!options.baseline.empty() && (options.no_baseline || !options.write_baseline.empty()))
    throw Error("--baseline does not go with --no-baseline or --write-baseline");
}

std::string read_standard_input() {
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (std::feof(stdin) == 0 && std::ferror(stdin) == 0) {
    const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), stdin);
    if (text.size() + size > kMaxFileBytes)
      throw Error("standard input is larger than the limit of {} MiB", kMaxFileBytes >> 20);
    text.append(chunk.data(), size);
  }
  if (std::ferror(stdin) != 0) throw Error("cannot read standard input");
  return text;
}

lint::LintPlan plan_for(const LintOptions& options, const std::string& input, project::SettingsLoader& loader) {
  const lint::PlanOptions planning{.excludes_named = options.force_exclude,
                                   .screens_named = options.discover,
                                   .reads_gitignore = !options.no_gitignore};
  if (options.reads_stdin())
    return lint::plan_text(options.stdin_name.empty() ? "<stdin>" : options.stdin_name, input, loader, planning);
  return lint::plan_files(options.paths.empty() ? Strings{"."} : options.paths, loader, planning);
}

lint::CheckerOptions check_options(const LintOptions& options) {
  lint::CheckerOptions check{.jobs = options.jobs, .language = project::language_named(options.language)};
  // To name a rule is to ask for its findings, even if they are hints.
  if (!options.select.empty()) check.least = Severity::hint;
  if (!options.min_severity.empty()) check.least = project::severity_named(options.min_severity);
  if (options.no_baseline || !options.baseline.empty() || !options.write_baseline.empty())
    check.baseline = options.baseline;
  return check;
}

/// The folders in which an included file counts as the user's own.
std::vector<fs::path> own_folders(const lint::LintPlan& plan) {
  std::set<fs::path> folders(plan.folders.begin(), plan.folders.end());
  for (const lint::LintTarget& target : plan.targets) {
    folders.insert(lint::real_path(target.path).parent_path());
    for (const fs::path input : target.settings.inputs) {
      if (input.filename() == lang::kProjectFileName) folders.insert(lint::real_path(input.parent_path()));
    }
  }
  if (fs::current_path().has_relative_path()) folders.insert(fs::current_path());
  return {folders.begin(), folders.end()};
}

/// CI services want paths from the top of the repository, whichever folder the job is in.
fs::path repository_root() {
  for (const char* variable : {"GITHUB_WORKSPACE", "CI_PROJECT_DIR"}) {
    if (const char* root = std::getenv(variable); root != nullptr && *root != '\0')
      return lint::real_path(normal_path(root));
  }
  return fs::current_path();
}

std::string format_reports(const std::vector<lint::Report>& found, const std::string& format, const Strings& failures,
                           const Strings& omissions) {
  if (format == "json") return lint::format_json(found);
  const std::vector<lint::Report> reports = lint::at_origins(found);
  if (format == "github") return lint::format_github(reports, repository_root());
  if (format == "gitlab") return lint::format_gitlab(reports, repository_root());
  if (format == "sarif") return lint::format_sarif(reports, repository_root(), failures, omissions);
  const bool colour = terminal_style().colour;
  return format == "concise" ? lint::format_concise(reports, colour) : lint::format_full(reports, colour);
}

std::string summary(const lint::Verdict& verdict) {
  Strings counts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::hint}) {
    if (const auto count = std::ranges::count(verdict.reports, severity, &lint::Report::severity); count > 0)
      counts.push_back(counted(count, name_of(severity)));
  }
  std::string text = counts.empty() ? "no findings" : join(counts, ", ");
  if (verdict.in_baseline > 0) text += fmt::format("; {} in the baseline", verdict.in_baseline);
  const auto fixable = [&](bool takes_unsafe) {
    return std::ranges::count_if(verdict.reports,
                                 [&](const lint::Report& one) { return lint::chosen_fix(one, takes_unsafe); });
  };
  if (fixable(false) > 0) text += fmt::format("; {} with a safe fix (--fix)", fixable(false));
  if (fixable(true) > fixable(false))
    text += fmt::format("; {} with an unsafe fix (--fix --unsafe-fixes)", fixable(true) - fixable(false));
  return text;
}

/// Says which files have more configurations than are checked.
Strings configurations_over_limit(const lint::Checker& checker) {
  Strings lines;
  for (const lint::CheckedTarget& file : checker.targets()) {
    if (file.left_out() == 0 || file.has_no_code) continue;
    lines.push_back(
        fmt::format("{}: only the first {} of its {} configurations were checked; raise the limit with "
                    "max-configurations in clptx.toml",
                    file.target.name, file.others.size() + 1, file.target.settings.all_names.size()));
  }
  return lines;
}

/// It is empty where each file has one.
std::string configuration_count(const lint::Checker& checker, std::size_t files) {
  std::size_t checked = 0;
  std::size_t left_out = 0;
  for (const lint::CheckedTarget& file : checker.targets()) {
    if (file.has_no_code || !file.failure.empty()) continue;
    checked += file.others.size() + 1;
    left_out += file.left_out();
  }
  if (left_out > 0) return fmt::format(" in {} of {} configurations", checked, checked + left_out);
  return checked > files ? fmt::format(" in {} configurations", checked) : "";
}

void report_left_out(const lint::Coverage& coverage, const LintOptions& options) {
  for (const std::string& line : options.verbose ? coverage.details() : Strings()) report(lint::one_line(line));
  const std::string counts = coverage.summary();
  if (!counts.empty() && (options.verbose || options.format == "full"))
    report(fmt::format("left out {}{}", counts, options.verbose ? "" : " (--verbose lists them)"));
}

void report_assumptions(const lint::Checker& checker) {
  const auto& targets = checker.targets();
  const std::size_t count = std::ranges::count(targets, true, &lint::CheckedTarget::has_assumptions);
  if (count == 0) return;
  report(
      fmt::format("{} read with assumptions about names from the host, and what depends on those was not checked; "
                  "'clptx doctor FILE' lists them",
                  counted(count, "file") + (count == 1 ? " was" : " were")));
}

void write_baseline(const fs::path& path, const lint::Checker& checker) {
  lint::Baseline baseline = fs::exists(path) && !fs::is_empty(path) ? lint::Baseline::read(path) : lint::Baseline(path);
  std::multimap<fs::path, const lint::CheckedTarget*> readers;
  std::set<fs::path> missing_names;
  for (const lint::CheckedTarget& checked : checker.targets()) {
    if (!checked.stopped_at.empty()) {
      const lint::Place& place = checked.stopped_at.front().place;
      throw Error("the baseline was not written, since {} cannot be checked without the header at {}:{}",
                  checked.target.name, place.file, place.region.line);
    }
    for (const fs::path header : checked.missing_includes) missing_names.insert(header.filename());
    for (const lint::FileRead& read : checked.files) {
      if (!read.file.is_context) readers.emplace(lint::real_path(read.file.path), &checked);
    }
  }
  // A finding may be absent only because a header is, or because its configuration was left out.
  const auto is_partial = [](const auto& reader) {
    return !reader.second->missing_includes.empty() || reader.second->left_out() > 0;
  };
  baseline.update(checker.verdict().reports, [&](const fs::path& file, const std::string& rule) {
    if (std::error_code unreadable; !fs::exists(file, unreadable) && !unreadable)
      return !missing_names.contains(file.filename());
    const auto [first, last] = readers.equal_range(lint::real_path(file));
    return std::none_of(first, last, is_partial) && std::any_of(first, last, [&](const auto& reader) {
             return reader.second->target.settings.rules.allows(rule);
           });
  });
  baseline.write();
  report(lint::one_line(fmt::format("{} lists {}", path.string(), counted(baseline.size(), "finding"))));
}

/// Returns whether any text changed.
bool print_fixes(const lint::FixOutcome& outcome, const LintOptions& options, const std::string& input) {
  std::size_t files = 0;
  for (const auto& [path, revision] : outcome.revisions) {
    files += revision.is_changed() ? 1 : 0;
    if (options.diff) print(revision.diff(lint::path_from(fs::current_path(), path).relative_path()));
  }
  if (options.prints_source()) print(files == 0 ? input : outcome.revisions.begin()->second.text());
  if (files > 0 && !options.prints_source()) {
    report(fmt::format("{} {} in {}", options.diff ? "would fix" : "fixed", counted(outcome.applied, "finding"),
                       counted(files, "file")));
  }
  return files > 0;
}

Exit run_lint(const LintOptions& options, project::Overrides overrides) {
  reject_conflicts(options);
  require_working_folder();
  overrides.arch = options.arch;
  overrides.device = options.device;
  overrides.select = split(join(options.select, ","), ",");
  overrides.ignore = split(join(options.ignore, ","), ",");
  project::SettingsLoader loader(std::move(overrides));
  const std::string input = options.reads_stdin() ? read_standard_input() : "";
  lint::LintPlan plan = plan_for(options, input, loader);
  const bool fixes = options.fix || options.diff;
  const lint::FixOptions fixing{
      .takes_unsafe = options.unsafe_fixes,
      .writes = !options.diff && !options.reads_stdin(),
      .folders = fixes && !options.reads_stdin() ? own_folders(plan) : std::vector<fs::path>()};
  lint::Checker checker(std::move(plan.targets), check_options(options), loader);
  checker.check_all();

  Strings failures = plan.failures;
  bool has_diff = false;
  if (fixes) {
    const lint::FixOutcome outcome = lint::fix_all(checker, fixing);
    has_diff = print_fixes(outcome, options, input) && options.diff;
    append(failures, outcome.failures);
  }
  for (const lint::CheckedTarget& checked : checker.targets()) {
    if (!checked.failure.empty()) failures.push_back(checked.failure);
  }
  const lint::Coverage coverage(std::move(plan.left_out), checker);
  const std::size_t files = coverage.checked_files();
  const lint::Verdict verdict = checker.verdict();
  Strings omissions = configurations_over_limit(checker);
  if (options.format == "sarif" && verdict.reports.size() > lint::kMostSarifResults) {
    omissions.push_back(fmt::format("the SARIF log has only the gravest {} of {} findings, since GitHub takes no more",
                                    lint::kMostSarifResults, verdict.reports.size()));
  }
  if (options.prints_source()) {
    fmt::print(stderr, "{}", format_reports(verdict.reports, options.format, failures, omissions));
  } else if (!options.diff && options.write_baseline.empty()) {
    print(format_reports(verdict.reports, options.format, failures, omissions));
  }
  for (const std::string& failure : failures) report(lint::one_line(failure));
  for (const std::string& omission : omissions) report(lint::one_line(omission));

  if (!options.write_baseline.empty()) {
    if (!failures.empty()) throw Error("the baseline was not written, since it would be incomplete");
    write_baseline(options.write_baseline, checker);
    return Exit::fine;
  }
  report_left_out(coverage, options);
  if (files == 0 && failures.empty()) {
    report("nothing to check: " + coverage.why_none());
  } else if (files > 0 && options.format == "full") {
    report(fmt::format("checked {}{}{}: {}", counted(files, "file"), configuration_count(checker, files),
                       has_diff ? ", as fixed" : "", summary(verdict)));
  }
  report_assumptions(checker);
  if (!failures.empty()) return Exit::failure;
  const auto is_grave = [](const lint::Report& one) { return one.severity > Severity::hint; };
  return has_diff || std::ranges::any_of(verdict.reports, is_grave) ? Exit::findings : Exit::fine;
}

}  // namespace

Command lint_command() {
  const auto options = std::make_shared<LintOptions>();
  return {
      .name = "lint",
      .description = "Check OpenCL C and PTX, in their own files and in CUDA, C, C++, Python and Rust",
      .footer = "Compiler flags follow '--': clptx lint kernels -- -cl-std=CL2.0 -DWIDTH=16",
      .options =
          {{"PATH", &options->paths,
            "Files; folders to search for kernels and PTX; or '-' for standard input. The default is '.'", "PATH"},
           format_option(options->format, {"full", "concise", "json", "github", "gitlab", "sarif"}),
           {"--min-severity",
            &options->min_severity,
            "The least severe findings to report; the default is warning, or hint with --select",
            "SEVERITY",
            {kSeverityNames.begin(), kSeverityNames.end()}},
           {"--select", &options->select, "Report only these rules, separated by commas", "RULE"},
           {"--ignore", &options->ignore, "Do not report these rules", "RULE"},
           {"--fix", &options->fix, "Apply the safe fixes, and report what is left"},
           {"--diff", &options->diff, "Print the fixes as a patch, and change no file"},
           {"--unsafe-fixes", &options->unsafe_fixes,
            "With --fix or --diff, also take fixes that guess or change results"},
           {"--baseline", &options->baseline, "Pass over the findings that this file lists", "FILE"},
           {"--no-baseline", &options->no_baseline, "Do not use the baseline that clptx.toml names"},
           {"--write-baseline", &options->write_baseline, "List the present findings in this file", "FILE"},
           {"--arch", &options->arch, "The target of inline PTX, such as sm_90", "ARCH"},
           {"--device", &options->device, "Read OpenCL C as this kind of device does, such as nvidia", "PRESET"},
           {"--language", &options->language, "Read every file as this, whatever its name and words", "LANGUAGE",
            project::language_names()},
           {"--stdin-filename", &options->stdin_name, "The file that standard input stands in for", "FILE"},
           {"--force-exclude", &options->force_exclude, "Leave out excluded files even if they are named"},
           {"--discover", &options->discover, "Leave out named files that hold no kernel or PTX, as in a folder"},
           {"--no-gitignore", &options->no_gitignore, "Search the files and folders that Git ignores too"},
           {"-v,--verbose", &options->verbose, "List what was left out, and why"},
           {"-j,--jobs", &options->jobs, "How many files to check at once; the default is one for each processor", "N"},
           databases_option(options->databases)},
      .run = [options](const Invocation& given) { return run_lint(*options, given.overrides(options->databases)); }};
}

}  // namespace clptx::cli
