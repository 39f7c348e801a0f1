#include "server/lsp/scheduler.h"

#include "languages/open_files.h"
#include "server/project/project_file.h"

namespace clptx::lsp {
namespace {

/// Such a file may include another, or be included.
bool is_shared(const OpenFile& file) {
  return file.document->language().has_includes() || project::may_be_included(file.path);
}

}  // namespace

void Scheduler::configure(const project::Overrides& overrides) {
  loader_ = std::make_unique<project::SettingsLoader>(overrides);
  workspace_ = project::make_workspace(overrides);
  for (const auto& [uri, file] : files_) {
    if (is_shared(file)) workspace_->cache<lang::OpenFiles>().set(file.path, file.document->text());
  }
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
  share_open_text(opened, opened.document->text());
  schedule(opened);
}

void Scheduler::edit(const std::string& uri, std::int64_t version, SharedText text) {
  const auto found = files_.find(uri);
  if (found == files_.end()) throw Error("{} is not open", uri);
  release_waiters(found->second, false);
  found->second.document->set_text(std::move(text));
  found->second.version = version;
  share_open_text(found->second, found->second.document->text());
  schedule(found->second, Lane::Priority::high);
}

void Scheduler::close(const std::string& uri) {
  if (const auto closed = files_.extract(uri)) {
    release_waiters(closed.mapped(), false);
    lane_.cancel(uri);
    share_open_text(closed.mapped(), nullptr);
  }
}

void Scheduler::take_disk_changes() {
  Dependencies changed = watcher_.take_changes();
  // Analyses read the editor's text of an open file, but settings come from the disk.
  std::erase_if(changed, [&](const std::string& path) {
    const auto is_configured_by_it = [&](const auto& entry) { return contains(entry.second.settings.inputs, path); };
    return workspace_->cache<lang::OpenFiles>().text_of(path) && std::ranges::none_of(files_, is_configured_by_it);
  });
  for (const fs::path path : changed) {
    if (path.has_filename()) continue;
    // The lane may be using the workspace, and this thread must not wait for it.
    lane_.post(
        "forget " + path.string(),
        [workspace = workspace_, path](const GiveUp& /*give_up*/) { workspace->forget(path.parent_path()); },
        Lane::Priority::highest);
  }
  if (!changed.empty()) schedule_dependents(changed);
}

const OpenFile* Scheduler::find(const std::string& uri) const {
  const auto found = files_.find(uri);
  return found == files_.end() ? nullptr : &found->second;
}

std::vector<SourceText> Scheduler::unsaved_texts() const {
  std::vector<SourceText> texts;
  for (const auto& [uri, file] : files_) {
    if (is_shared(file)) texts.push_back({.path = file.path, .text = file.lines().text()});
  }
  return texts;
}

void Scheduler::share_open_text(const OpenFile& file, SharedText text) {
  if (text && !is_shared(file)) return;
  workspace_->cache<lang::OpenFiles>().set(file.path, std::move(text));
  schedule_dependents({file.path});
}

void Scheduler::schedule_dependents(const Dependencies& changed) {
  for (const std::string& path : changed) changed_in_[path] = ++last_revision_;
  for (auto& entry : files_) {
    OpenFile& file = entry.second;
    const auto is_needed = [&](const std::string& path) { return file.dependencies->contains(path); };
    if (std::ranges::any_of(changed, is_needed)) schedule(file);
  }
}

void Scheduler::schedule(OpenFile& file, Lane::Priority priority) {
  const auto job = std::make_shared<AnalysisJob>();
  job->started_at = std::chrono::system_clock::now();
  file.settings_fault.clear();
  file.faulty_settings.clear();
  try {
    const DependencyRecorder recorder(job->dependencies);
    file.settings = settings_to_show(file.path);
  } catch (const Error& error) {
    file.settings = {};
    file.settings_fault = error.what();
    if (const auto* placed = dynamic_cast<const project::ProjectFileError*>(&error))
      file.faulty_settings = placed->path;
  }
  const lang::Language& language =
      *(file.settings.language != nullptr ? file.settings.language : file.guessed_language);
  const SharedText text = file.document->text();
  if (!file.twins || &language != &file.document->language()) {
    file.document = language.open(file.path, text);
    file.twins = std::make_shared<Twins>(Twins{.shown = language.open(file.path, text)});
    file.analysis.reset();
  }
  file.revision = ++last_revision_;
  file.is_analysed = false;
  file.changed_at = Clock::now();

  job->uri = file.uri;
  job->revision = file.revision;
  job->twins = file.twins;
  job->text = text;
  job->settings = file.settings;
  job->settings_fault = file.settings_fault;
  job->workspace = workspace_;
  job->last_dependencies = file.dependencies;
  const auto run = [this, &inbox = inbox_, job](const GiveUp& give_up) {
    job->run(give_up);
    inbox.post([this, job] { finish(*job); });
  };
  lane_.post(file.uri, run, priority);
}

void Scheduler::finish(AnalysisJob& job) {
  // A job that is not wanted any more has still left what it read in the workspace. And a client may change a file as
  // soon as it sees the diagnostics, so the watch comes first.
  if (job.workspace == workspace_) watcher_.watch(job.dependencies, job.started_at);
  const auto found = files_.find(job.uri);
  if (found == files_.end() || !job.analysis) return;
  OpenFile& file = found->second;
  // An analysis that is already out of date is still nearer to the text than the one before it.
  file.analysis = std::move(job.analysis);
  job.dependencies.erase(file.path);
  file.dependencies = std::make_shared<Dependencies>(std::move(job.dependencies));
  if (job.revision != file.revision) return;
  const auto has_changed_since = [&](const std::string& path) {
    const auto change = changed_in_.find(path);
    return change != changed_in_.end() && change->second > job.revision;
  };
  if (std::ranges::any_of(*file.dependencies, has_changed_since)) {
    schedule(file);
    return;
  }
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
