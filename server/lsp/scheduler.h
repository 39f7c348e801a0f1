// Keeps the open documents and their analyses up to date. It is for the main thread, which never waits for Clang: an
// analysis runs on a lane, starts as soon as that is idle, and is published only if the text is still the one that it
// read. Edits that pile up meanwhile cost one more analysis, not one each. It knows nothing of the protocol.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "languages/opencl/analysis/includers.h"
#include "languages/opencl/document.h"
#include "server/lsp/lane.h"

namespace clptx::lsp {

using Clock = std::chrono::steady_clock;

struct Document {
  /// What the editor calls it.
  std::string uri;
  std::string path;
  /// The settings may choose another language than the one that the file seems to be in.
  project::SourceLanguage guessed_language = project::SourceLanguage::opencl;
  project::SourceLanguage language = project::SourceLanguage::opencl;
  std::int64_t version = 0;
  std::unique_ptr<lang::opencl::OpenText> text;

  project::Settings settings;
  /// Why the project's settings could not be read, if they could not. The file is then not checked.
  std::string settings_fault;
  /// It may be of an older text, or missing.
  std::shared_ptr<const lang::opencl::Analysis> analysis;
  /// Only the lane uses it.
  std::shared_ptr<lang::opencl::ParseCache> parse_cache;
  /// Each change to the text or to what it depends on has a new revision.
  std::uint64_t revision = 0;
  bool is_analysed = false;
  Clock::time_point changed_at;

  [[nodiscard]] lang::opencl::Surroundings surroundings() const {
    return {.path = path, .settings = settings, .analysis = analysis.get()};
  }
};

/// A request that waits for a document's analysis.
struct Waiter {
  /// It is answered from what is known by then. One with no deadline is dropped if the text changes first.
  Clock::time_point deadline = Clock::time_point::max();
  std::function<void(const Document&)> answer;
  std::function<void()> drop;
};

class Scheduler {
 public:
  /// `publish` is called each time that a document's analysis catches up with it.
  Scheduler(Lane& lane, Inbox& inbox, std::function<void(const Document&)> publish)
      : lane_(lane), inbox_(inbox), publish_(std::move(publish)) {}

  /// Throws Error, and changes nothing, if the overrides are invalid.
  void configure(const project::Overrides& overrides);
  [[nodiscard]] const project::Overrides& overrides() const { return loader_->overrides(); }

  void open(Document document);
  /// `change` edits the text and sets the version.
  void edit(const std::string& uri, const std::function<void(Document&)>& change);
  void close(const std::string& uri);
  void files_changed(const std::set<std::string>& paths);

  [[nodiscard]] const Document* find(const std::string& uri) const;
  [[nodiscard]] const std::map<std::string, Document>& documents() const { return documents_; }
  [[nodiscard]] std::vector<SourceText> unsaved_texts(std::string_view except_path = {}) const;

  /// The folders in which a change can alter some analysis.
  [[nodiscard]] std::set<std::string> folders_to_watch() const;

  void wait(const Document& document, Waiter waiter);
  [[nodiscard]] Clock::time_point next_deadline() const;
  void answer_overdue(Clock::time_point now);

 private:
  void schedule(Document& document);
  void schedule_includers(const Document& header);
  void finish(const std::string& uri, std::uint64_t revision, std::shared_ptr<const lang::opencl::Analysis> analysis);
  void release_waiters(const Document& document, bool is_analysed);

  Lane& lane_;
  Inbox& inbox_;
  std::function<void(const Document&)> publish_;
  std::unique_ptr<project::SettingsLoader> loader_ = std::make_unique<project::SettingsLoader>(project::Overrides{});
  std::shared_ptr<lang::opencl::Includers> includers_ = std::make_shared<lang::opencl::Includers>(project::Overrides{});
  std::map<std::string, Document> documents_;
  std::multimap<std::string, Waiter> waiters_;
  std::uint64_t last_revision_ = 0;
};

}  // namespace clptx::lsp
