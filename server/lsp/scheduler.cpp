#include "server/lsp/scheduler.h"

#include "languages/opencl/analysis/parse_cache.h"
#include "languages/opencl/rules/registry.h"

namespace clptx::lsp {
namespace {

/// With no analysis yet, it may include anything.
bool may_include(const Document& document, const std::string& path) {
  if (document.language != project::SourceLanguage::opencl || document.path == path) return false;
  if (!document.analysis) return project::is_source_or_header(path);
  const lang::compiler::Unit& unit = document.analysis->program.unit;
  const auto is_lacked = [&](const lang::compiler::Diagnostic& diagnostic) {
    return diagnostic.kind == lang::compiler::Diagnostic::Kind::missing_include &&
           fs::path(diagnostic.subject).filename() == fs::path(path).filename();
  };
  const bool may_be_named =
      !document.is_analysed && has_text(document.text->lines().text(), fs::path(path).filename().string());
  return may_be_named || std::ranges::count(unit.files, path, &SourceFile::path) > 0 ||
         std::ranges::any_of(unit.diagnostics, is_lacked);
}

bool may_configure(const Document& document, const std::string& path) {
  // Settings may be invalid for want of some file, which the fault then names.
  return project::is_settings_file(path) || has_text(document.settings_fault, fs::path(path).filename().native()) ||
         contains(document.settings.inputs, path);
}

lang::opencl::Analysis analyse_or_explain(const lang::opencl::AnalysisRequest& request,
                                          const std::string& settings_fault, lang::compiler::Compiler& compiler,
                                          const GiveUp& give_up) try {
  if (!settings_fault.empty()) throw Error("{}", settings_fault);
  lang::opencl::Analysis analysis = lang::opencl::analyse(request, compiler, give_up);
  if (request.settings.excluded) analysis.findings.clear();
  return analysis;
} catch (const std::exception& error) {
  return {.program = lang::opencl::unparsed_program(request.source),
          .findings = {lang::opencl::analysis_failure(error.what())},
          .failed = true};
}

}  // namespace

void Scheduler::configure(const project::Overrides& overrides) {
  loader_ = std::make_unique<project::SettingsLoader>(overrides);
  includers_ = std::make_shared<lang::opencl::Includers>(overrides);
  for (auto& [uri, document] : documents_) schedule(document);
}

void Scheduler::open(Document document) {
  const std::string uri = document.uri;
  document.parse_cache = std::make_shared<lang::opencl::ParseCache>();
  if (const Document* old = find(uri)) release_waiters(*old, false);
  Document& opened = documents_.insert_or_assign(uri, std::move(document)).first->second;
  schedule(opened);
  schedule_includers(opened);
}

void Scheduler::edit(const std::string& uri, const std::function<void(Document&)>& change) {
  const auto found = documents_.find(uri);
  if (found == documents_.end()) throw Error("{} is not open", uri);
  release_waiters(found->second, false);
  change(found->second);
  schedule(found->second);
  schedule_includers(found->second);
}

void Scheduler::close(const std::string& uri) {
  if (const auto closed = documents_.extract(uri)) {
    release_waiters(closed.mapped(), false);
    lane_.cancel(uri);
    schedule_includers(closed.mapped());
  }
}

void Scheduler::files_changed(const std::set<std::string>& paths) {
  for (const fs::path path : paths) {
    if (!project::is_source_or_header(path)) continue;
    // The lane may be using the includers, and this thread must not wait for it.
    lane_.post("forget " + path.parent_path().string(),
               [includers = includers_, folder = path.parent_path()](
                   lang::compiler::Compiler& /*compiler*/, const GiveUp& /*give_up*/) { includers->forget(folder); });
  }
  const auto is_open = [&](const std::string& path) {
    return std::ranges::any_of(documents_, [&](const auto& entry) { return entry.second.path == path; });
  };
  for (auto& entry : documents_) {
    Document& document = entry.second;
    const auto matters = [&](const std::string& path) {
      return may_configure(document, path) || (may_include(document, path) && !is_open(path));
    };
    if (std::ranges::any_of(paths, matters)) schedule(document);
  }
}

const Document* Scheduler::find(const std::string& uri) const {
  const auto found = documents_.find(uri);
  return found == documents_.end() ? nullptr : &found->second;
}

std::vector<SourceText> Scheduler::unsaved_texts(std::string_view except_path) const {
  std::vector<SourceText> texts;
  for (const auto& [uri, document] : documents_) {
    if (document.path == except_path) continue;
    if (document.language == project::SourceLanguage::opencl || project::is_source_or_header(document.path))
      texts.push_back({.path = document.path, .text = document.text->lines().text()});
  }
  return texts;
}

std::set<std::string> Scheduler::folders_to_watch() const {
  std::set<std::string> folders;
  const auto add_folder_of = [&](const fs::path& file) { folders.insert(file.parent_path()); };
  for (const auto& [uri, document] : documents_) {
    for (fs::path path = document.path; path.has_relative_path(); path = path.parent_path()) add_folder_of(path);
    for (const std::string& input : document.settings.inputs) add_folder_of(input);
    if (!document.analysis) continue;
    for (const SourceFile& file : document.analysis->program.unit.files) add_folder_of(file.path);
  }
  return folders;
}

void Scheduler::schedule_includers(const Document& header) {
  for (auto& [uri, document] : documents_) {
    if (may_include(document, header.path)) schedule(document);
  }
}

void Scheduler::schedule(Document& document) {
  document.settings_fault.clear();
  try {
    document.settings = loader_->for_file(document.path);
  } catch (const Error& error) {
    document.settings = {.database = project::builtin_database()};
    document.settings_fault = error.what();
  }
  const project::SourceLanguage language = document.settings.language.value_or(document.guessed_language);
  if (std::exchange(document.language, language) != language) {
    document.text = lang::opencl::open_text(language, document.text->lines().text());
    document.analysis.reset();
  }
  document.revision = ++last_revision_;
  document.is_analysed = false;
  document.changed_at = Clock::now();

  lang::opencl::AnalysisRequest request{.source = {.path = document.path, .text = document.text->lines().text()},
                                        .settings = document.settings,
                                        .detail = lang::compiler::Detail::main_file,
                                        .language = document.language,
                                        .parse_cache = document.parse_cache,
                                        .includers = includers_};
  if (document.language == project::SourceLanguage::opencl) request.unsaved = unsaved_texts(document.path);
  lane_.post(document.uri, [this, &inbox = inbox_, request = std::move(request), uri = document.uri,
                            fault = document.settings_fault,
                            revision = document.revision](lang::compiler::Compiler& compiler, const GiveUp& give_up) {
    auto analysis =
        std::make_shared<const lang::opencl::Analysis>(analyse_or_explain(request, fault, compiler, give_up));
    if (!give_up()) inbox.post([this, uri, revision, analysis] { finish(uri, revision, analysis); });
  });
}

void Scheduler::finish(const std::string& uri, std::uint64_t revision,
                       std::shared_ptr<const lang::opencl::Analysis> analysis) {
  const auto found = documents_.find(uri);
  if (found == documents_.end()) return;
  Document& document = found->second;
  // An analysis that is already out of date is still nearer to the text than the one before it.
  document.analysis = std::move(analysis);
  if (revision != document.revision) return;
  document.is_analysed = true;
  publish_(document);
  release_waiters(document, true);
}

void Scheduler::wait(const Document& document, Waiter waiter) {
  if (document.is_analysed || waiter.deadline <= Clock::now()) {
    waiter.answer(document);
  } else {
    waiters_.emplace(document.uri, std::move(waiter));
  }
}

void Scheduler::release_waiters(const Document& document, bool is_analysed) {
  while (const auto released = waiters_.extract(document.uri)) {
    const Waiter& waiter = released.mapped();
    if (is_analysed || waiter.deadline != Clock::time_point::max()) {
      waiter.answer(document);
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
      overdue.mapped().answer(documents_.at(overdue.key()));
    }
  }
}

}  // namespace clptx::lsp
