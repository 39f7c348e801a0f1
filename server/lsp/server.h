#pragma once

#include <functional>
#include <string_view>

#include "server/lsp/framing.h"
#include "server/lsp/settings_files.h"

namespace clptx::lsp {

/// The life cycle of a session, the dispatch of its messages, and the synchronisation of its documents.
class Server {
 public:
  /// Throws Error if the overrides are invalid.
  Server(const project::Overrides& overrides, std::function<void(std::string_view)> write);

  void receive(const Frame& frame);

  /// Waits until `input` is readable, background work reports or `deadline` passes, and takes the steps that are due.
  /// Returns whether `input` is readable.
  bool wait(int input, Clock::time_point deadline = Clock::time_point::max());

  /// Whether a document awaits its analysis, or more than `own_requests` are unanswered.
  [[nodiscard]] bool is_busy(std::size_t own_requests = 0) const;
  [[nodiscard]] bool has_exited() const { return has_exited_; }
  [[nodiscard]] bool was_shut_down() const { return stage_ == Stage::shut_down; }

 private:
  enum class Stage : std::uint8_t { starting, serving, shut_down };

  void dispatch(const Json& message);
  void handle_request(Ticket ticket, const std::string& method, const Json& params);
  void handle_notification(const std::string& method, const Json& params);
  Json initialize(const Json& params);
  void configure(const Json& changes);
  void ask_for_file_events();
  void finish_work();

  void open_document(const Json& params);
  void change_document(const Json& params);
  void close_document(const Json& params);
  void change_folders(const Json& added, const Json& removed);
  void publish(const OpenFile& file);

  project::Overrides command_line_;
  Stage stage_ = Stage::starting;
  bool has_exited_ = false;
  Handlers handlers_;
  /// All that the editor has sent. A later message changes only the keys that it has.
  Json editor_settings_ = Json::object();
  /// The version of each document's last diagnostics.
  std::map<std::string, std::int64_t> published_;
  SettingsFiles settings_files_;
  Session session_;
};

}  // namespace clptx::lsp
