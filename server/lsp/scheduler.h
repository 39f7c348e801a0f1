// Keeps the open documents and their analyses up to date. It is for the main thread, which never waits for Clang: an
// analysis runs on a lane, starts as soon as that is idle, and is published only if the text is still the one that it
// read. Edits that pile up meanwhile cost one more analysis, not one each. It knows nothing of the protocol.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "languages/regions.h"
#include "server/lsp/analysis_job.h"
#include "server/lsp/lane.h"
#include "support/platform/file_watcher.h"

namespace clptx::lsp {

using Clock = std::chrono::steady_clock;

struct OpenFile {
  /// What the editor calls it.
  std::string uri;
  std::string path;
  /// The settings may choose another language than the one that the file seems to be in.
  const lang::Language* guessed_language = nullptr;
  std::int64_t version = 0;
  /// This one answers requests, and only the lane uses its twins.
  std::unique_ptr<lang::Document> document;
  std::shared_ptr<Twins> twins;

  project::Settings settings;
  /// Why the project's settings could not be read, if they could not. The file is then not checked.
  std::string settings_fault;
  /// The clptx.toml that has the mistake, if one does.
  std::string faulty_settings;
  /// It may be of an older text, or missing.
  std::shared_ptr<const lang::Analysis> analysis;
  /// What that analysis and its settings looked for.
  std::shared_ptr<const Dependencies> dependencies = std::make_shared<Dependencies>();

  /// Each change to the text or to what it depends on has a new revision.
  std::uint64_t revision = 0;
  bool is_analysed = false;
  Clock::time_point changed_at;

  [[nodiscard]] const LineIndex& lines() const { return *document->text(); }
  [[nodiscard]] lang::Query query(std::uint32_t offset = 0, char trigger = 0) const {
    return {.configuration = settings, .analysis = analysis.get(), .offset = offset, .trigger = trigger};
  }
  [[nodiscard]] lang::RoutedQuery at(std::uint32_t offset, char trigger = 0) const {
    return {*document, query(offset, trigger)};
  }
};

/// A request that waits for a document's analysis.
struct Waiter {
  /// It is answered from what is known by then. One with no deadline is dropped if the text changes first.
  Clock::time_point deadline = Clock::time_point::max();
  std::function<void(const OpenFile&)> answer;
  std::function<void()> drop;
};

class Scheduler {
 public:
  /// `publish` is called each time that a document's analysis catches up with it.
  Scheduler(Lane& lane, Inbox& inbox, std::function<void(const OpenFile&)> publish)
      : lane_(lane), inbox_(inbox), publish_(std::move(publish)) {}

  /// Throws Error, and changes nothing, if the overrides are invalid.
  void configure(const project::Overrides& overrides);
  [[nodiscard]] const project::Overrides& overrides() const { return loader_->overrides(); }

  /// Shows the configuration of this name in every file that has one.
  void show_configuration(const std::string& name);

  void open(const std::string& uri, std::int64_t version, std::unique_ptr<lang::Document> document);
  void edit(const std::string& uri, std::int64_t version, SharedText text);
  void close(const std::string& uri);

  /// It watches all that any analysis has looked for, since the workspace keeps what it has read.
  [[nodiscard]] platform::FileWatcher& watcher() { return watcher_; }
  /// Analyses again the documents that depend on what the watcher has seen change.
  void take_disk_changes();

  [[nodiscard]] const OpenFile* find(const std::string& uri) const;
  [[nodiscard]] const std::map<std::string, OpenFile>& files() const { return files_; }
  [[nodiscard]] std::vector<SourceText> unsaved_texts() const;

  void wait(const OpenFile& file, Waiter waiter);
  [[nodiscard]] Clock::time_point next_deadline() const;
  void answer_overdue(Clock::time_point now);

 private:
  [[nodiscard]] project::Settings settings_to_show(const std::string& path) const;
  void schedule(OpenFile& file, Lane::Priority priority = Lane::Priority::normal);
  /// Makes the editor's text of a file known to the analyses of others. It is null once the file is closed.
  void share_open_text(const OpenFile& file, SharedText text);
  void schedule_dependents(const Dependencies& changed);
  void finish(AnalysisJob& job);
  void release_waiters(const OpenFile& file, bool is_analysed);

  Lane& lane_;
  Inbox& inbox_;
  std::function<void(const OpenFile&)> publish_;
  std::unique_ptr<project::SettingsLoader> loader_ = std::make_unique<project::SettingsLoader>(project::Overrides{});
  std::shared_ptr<lang::Workspace> workspace_ = project::make_workspace({});
  /// The configurations that the user has chosen, the latest first.
  Strings chosen_;
  std::map<std::string, OpenFile> files_;
  std::multimap<std::string, Waiter> waiters_;
  std::uint64_t last_revision_ = 0;
  platform::FileWatcher watcher_{project::is_searched_source};
  /// The revision at which each path last changed. An analysis learns what it depends on only as it runs.
  std::map<std::string, std::uint64_t> changed_in_;
};

}  // namespace clptx::lsp
