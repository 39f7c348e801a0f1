#include "server/lsp/analysis_job.h"

#include "languages/open_files.h"
#include "server/project/analyse.h"
#include "server/project/reconcile.h"

namespace clptx::lsp {
namespace {

/// Whether a finding is misleading, or its fix harmful, unless the file's other configurations have it too.
bool speaks_for_all(const Finding& finding) {
  return project::claims_needless(finding.rule) || std::ranges::any_of(finding.fixes, &Fix::safe);
}

/// The other configurations are checked only if a finding needs their word, which keeps most edits quick.
lang::Analysis reconciled(lang::Analysis shown, const lang::Document& document, const project::Settings& settings,
                          const lang::CheckOptions& options,
                          std::map<std::string, std::unique_ptr<lang::Document>>& twins) {
  if (settings.all_names.size() == 1 || std::ranges::none_of(shown.findings, speaks_for_all)) return shown;
  std::vector<project::NamedAnalysis> all;
  all.emplace_back(settings.name, std::move(shown));
  for (const std::string& name : project::other_configurations(settings)) {
    if (options.give_up()) break;
    project::Settings other = settings;
    try {
      static_cast<lang::Configuration&>(other) = options.workspace->configuration_of(document.path(), name);
    } catch (const Error&) {
      continue;
    }
    std::unique_ptr<lang::Document>& twin = twins[name];
    if (!twin) twin = document.language().open(document.path(), document.text());
    twin->set_text(document.text());
    all.emplace_back(name, project::analyse(*twin, other, options));
  }
  project::reconcile(all, settings.all_names.size());
  // The other findings would have their labels only now and then.
  for (Finding& finding : all.front().analysis.findings) {
    if (!project::claims_needless(finding.rule)) finding.configurations.clear();
  }
  return std::move(all.front().analysis);
}

lang::Analysis analyse_or_explain(const AnalysisJob& job, const lang::CheckOptions& options) {
  lang::Document& document = *job.twins->shown;
  if (!job.settings_fault.empty()) return project::failed_analysis(document.path(), job.text, job.settings_fault);
  lang::Analysis analysis = project::analyse(document, job.settings, options);
  if (job.settings.excluded) analysis.findings.clear();
  return reconciled(std::move(analysis), document, job.settings, options, job.twins->others);
}

/// Adds the other open files among `paths`. Returns whether one that was not there yet differs from its file on disk.
bool add_open_texts(const Dependencies& paths, const AnalysisJob& job, std::vector<SourceText>& unsaved) {
  const auto& open = job.workspace->cache<lang::OpenFiles>();
  bool differs = false;
  for (const std::string& path : paths) {
    const SharedText text = open.text_of(path);
    if (!text || path == job.twins->shown->path() || std::ranges::count(unsaved, path, &SourceText::path) > 0) continue;
    unsaved.push_back({.path = path, .text = text->text()});
    differs = differs || !look_for_file(path) || current_text(path) != text->text();
  }
  return differs;
}

}  // namespace

void AnalysisJob::run(const GiveUp& give_up) {
  twins->shown->set_text(text);
  lang::CheckOptions options{.mode = lang::CheckOptions::Mode::editing, .workspace = workspace, .give_up = give_up};
  // To give Clang every open text would make the cost of each analysis grow with their number. So it gets those that
  // the last analysis looked for, and runs again if it turns out to have read another from disk.
  add_open_texts(*last_dependencies, *this, options.unsaved);
  for (bool has_all_texts = false; !has_all_texts && !give_up();) {
    const DependencyRecorder recorder(dependencies);
    analysis = std::make_shared<const lang::Analysis>(analyse_or_explain(*this, options));
    has_all_texts = !add_open_texts(dependencies, *this, options.unsaved);
  }
  if (give_up()) analysis.reset();
  // When Clang fails, it does not tell what it has read.
  if (analysis && analysis->failed) dependencies.insert(last_dependencies->begin(), last_dependencies->end());
}

}  // namespace clptx::lsp
