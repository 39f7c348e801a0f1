#include "server/lsp/scheduler.h"

#include "server/project/analyse.h"
#include "server/project/reconcile.h"

namespace clptx::lsp {
namespace {

/// With no analysis yet, it may include anything.
bool may_include(const OpenFile& file, const std::string& path) {
  if (file.path == path) return false;
  if (!file.analysis) return project::may_be_included(path);
  const fs::path name = fs::path(path).filename();
  const bool may_be_named = !file.is_analysed && has_text(file.document->source(), name.native());
  return may_be_named || std::ranges::count(file.analysis->files, path, &SourceFile::path) > 0 ||
         std::ranges::any_of(file.analysis->missing_includes,
                             [&](const std::string& header) { return fs::path(header).filename() == name; });
}

bool may_configure(const OpenFile& file, const std::string& path) {
  // Settings may be invalid for want of some file, which the fault then names.
  return project::is_settings_file(path) || has_text(file.settings_fault, fs::path(path).filename().native()) ||
         contains(file.settings.inputs, path);
}

lang::Analysis analyse_or_explain(lang::Document& document, const project::Settings& settings,
                                  const std::string& settings_fault, const lang::CheckOptions& options) {
  if (!settings_fault.empty()) return project::failed_analysis(document.path(), document.text(), settings_fault);
  lang::Analysis analysis = project::analyse(document, settings, options);
  if (settings.excluded) analysis.findings.clear();
  return analysis;
}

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

}  // namespace

void Scheduler::configure(const project::Overrides& overrides) {
  loader_ = std::make_unique<project::SettingsLoader>(overrides);
  workspace_ = project::make_workspace(overrides);
  for (auto& [uri, file] : files_) schedule(file);
}

void Scheduler::show_configuration(const std::string& name) {
  std::erase(chosen_, name);
  chosen_.insert(chosen_.begin(), name);
  for (auto& [uri, file] : files_) {
    if (file.settings.name != name && contains(file.settings.all_names, name)) schedule(file);
  }
}

project::Settings Scheduler::settings_to_show(const std::string& path) const {
  project::Settings first = loader_->for_file(path);
  const auto chosen = std::ranges::find_first_of(chosen_, first.all_names);
  return chosen == chosen_.end() ? std::move(first) : loader_->for_file(path, *chosen);
}

void Scheduler::open(const std::string& uri, std::int64_t version, std::unique_ptr<lang::Document> document) {
  OpenFile file{.uri = uri,
                .path = document->path(),
                .guessed_language = &document->language(),
                .version = version,
                .document = std::move(document)};
  if (const OpenFile* old = find(uri)) release_waiters(*old, false);
  OpenFile& opened = files_.insert_or_assign(uri, std::move(file)).first->second;
  schedule(opened);
  schedule_includers(opened);
}

void Scheduler::edit(const std::string& uri, std::int64_t version, SharedText text) {
  const auto found = files_.find(uri);
  if (found == files_.end()) throw Error("{} is not open", uri);
  release_waiters(found->second, false);
  found->second.document->set_text(std::move(text));
  found->second.version = version;
  schedule(found->second);
  schedule_includers(found->second);
}

void Scheduler::close(const std::string& uri) {
  if (const auto closed = files_.extract(uri)) {
    release_waiters(closed.mapped(), false);
    lane_.cancel(uri);
    schedule_includers(closed.mapped());
  }
}

void Scheduler::files_changed(const std::set<std::string>& paths) {
  for (const fs::path path : paths) {
    if (!project::may_be_included(path)) continue;
    // The lane may be using the workspace, and this thread must not wait for it.
    const fs::path folder = path.parent_path();
    lane_.post("forget " + folder.string(),
               [workspace = workspace_, folder](const GiveUp& /*give_up*/) { workspace->forget(folder); });
  }
  const auto is_open = [&](const std::string& path) {
    return std::ranges::any_of(files_, [&](const auto& entry) { return entry.second.path == path; });
  };
  for (auto& entry : files_) {
    OpenFile& file = entry.second;
    const auto matters = [&](const std::string& path) {
      return may_configure(file, path) || (may_include(file, path) && !is_open(path));
    };
    if (std::ranges::any_of(paths, matters)) schedule(file);
  }
}

const OpenFile* Scheduler::find(const std::string& uri) const {
  const auto found = files_.find(uri);
  return found == files_.end() ? nullptr : &found->second;
}

std::vector<SourceText> Scheduler::unsaved_texts(std::string_view except_path) const {
  std::vector<SourceText> texts;
  for (const auto& [uri, file] : files_) {
    if (file.path == except_path) continue;
    if (file.document->language().has_includes() || project::may_be_included(file.path))
      texts.push_back({.path = file.path, .text = file.lines().text()});
  }
  return texts;
}

std::set<std::string> Scheduler::folders_to_watch() const {
  std::set<std::string> folders;
  const auto add_folder_of = [&](const fs::path& path) { folders.insert(path.parent_path()); };
  for (const auto& [uri, file] : files_) {
    for (fs::path path = file.path; path.has_relative_path(); path = path.parent_path()) add_folder_of(path);
    for (const std::string& input : file.settings.inputs) add_folder_of(input);
    if (!file.analysis) continue;
    for (const SourceFile& read : file.analysis->files) add_folder_of(read.path);
  }
  return folders;
}

void Scheduler::schedule_includers(const OpenFile& header) {
  for (auto& [uri, file] : files_) {
    if (may_include(file, header.path)) schedule(file);
  }
}

void Scheduler::schedule(OpenFile& file) {
  file.settings_fault.clear();
  try {
    file.settings = settings_to_show(file.path);
  } catch (const Error& error) {
    file.settings = {};
    file.settings_fault = error.what();
  }
  const lang::Language& language =
      *(file.settings.language != nullptr ? file.settings.language : file.guessed_language);
  const SharedText text = file.document->text();
  if (!file.checked || &language != &file.document->language()) {
    file.document = language.open(file.path, text);
    file.checked = language.open(file.path, text);
    file.other_checked = std::make_shared<decltype(file.other_checked)::element_type>();
    file.analysis.reset();
  }
  file.revision = ++last_revision_;
  file.is_analysed = false;
  file.changed_at = Clock::now();

  lang::CheckOptions options{.mode = lang::CheckOptions::Mode::editing, .workspace = workspace_};
  options.unsaved = unsaved_texts(file.path);
  lane_.post(file.uri, [this, &inbox = inbox_, checked = file.checked, twins = file.other_checked, text,
                        options = std::move(options), uri = file.uri, settings = file.settings,
                        fault = file.settings_fault, revision = file.revision](const GiveUp& give_up) mutable {
    checked->set_text(text);
    options.give_up = give_up;
    auto analysis = std::make_shared<const lang::Analysis>(
        reconciled(analyse_or_explain(*checked, settings, fault, options), *checked, settings, options, *twins));
    if (!give_up()) inbox.post([this, uri, revision, analysis] { finish(uri, revision, analysis); });
  });
}

void Scheduler::finish(const std::string& uri, std::uint64_t revision, std::shared_ptr<const lang::Analysis> analysis) {
  const auto found = files_.find(uri);
  if (found == files_.end()) return;
  OpenFile& file = found->second;
  // An analysis that is already out of date is still nearer to the text than the one before it.
  file.analysis = std::move(analysis);
  if (revision != file.revision) return;
  file.is_analysed = true;
  publish_(file);
  release_waiters(file, true);
}

void Scheduler::wait(const OpenFile& file, Waiter waiter) {
  if (file.is_analysed || waiter.deadline <= Clock::now()) {
    waiter.answer(file);
  } else {
    waiters_.emplace(file.uri, std::move(waiter));
  }
}

void Scheduler::release_waiters(const OpenFile& file, bool is_analysed) {
  while (const auto released = waiters_.extract(file.uri)) {
    const Waiter& waiter = released.mapped();
    if (is_analysed || waiter.deadline != Clock::time_point::max()) {
      waiter.answer(file);
    } else {
      waiter.drop();
    }
  }
}

Clock::time_point Scheduler::next_deadline() const {
  Clock::time_point next = Clock::time_point::max();
  for (const auto& [uri, waiter] : waiters_) next = std::min(next, waiter.deadline);
  return next;
}

void Scheduler::answer_overdue(Clock::time_point now) {
  for (auto next = waiters_.begin(); next != waiters_.end();) {
    if (const auto waiting = next++; waiting->second.deadline <= now) {
      const auto overdue = waiters_.extract(waiting);
      overdue.mapped().answer(files_.at(overdue.key()));
    }
  }
}

}  // namespace clptx::lsp
