// What the handlers of requests share. All of it is for the main thread.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "server/lsp/connection.h"
#include "server/lsp/places.h"

namespace clptx::lsp {

/// What the editor can do.
struct Client {
  ColumnUnit unit = ColumnUnit::utf16;
  bool hover_in_markdown = true;
  bool documentation_in_markdown = true;
  bool has_nested_symbols = false;
  bool has_label_offsets = false;
  bool shows_progress = false;
  bool creates_files = false;
  bool watches_files = false;
  bool has_related_information = false;
  bool prepares_rename = false;
  /// Without them a code action is a command, which can make an edit only if the editor applies the server's.
  bool has_action_literals = false;
  bool applies_edits = false;
  /// It takes the kinds above 18, which the protocol did not have at first.
  bool has_all_outline_kinds = false;
  bool has_all_search_kinds = false;
  bool has_all_completion_kinds = false;
  /// The requests that make it ask again for what it draws over the text.
  Strings refresh_methods;
};

struct Session {
  Session(std::function<void(std::string_view)> write, std::function<void(const OpenFile&)> publish)
      : connection(std::move(write)), scheduler(analysis_lane, inbox, std::move(publish)) {}

  Connection connection;
  Client client;
  std::vector<fs::path> folders;
  /// The device that commands use, as `--device` takes it, and whether they may use one.
  std::string device;
  bool may_run_code = true;
  /// The database of the document that was last completed.
  db::Database completed_in = project::builtin_database();

  Inbox inbox;
  Lane analysis_lane;
  Lane search_lane;
  Lane device_lane;
  Scheduler scheduler;

  [[nodiscard]] Places places(const OpenFile& file) const { return {file.lines(), client.unit}; }
  [[nodiscard]] Locations locations() const { return {scheduler, client.unit}; }

  /// The document that a request names. Throws Error if it is not open.
  [[nodiscard]] const OpenFile& file(const Json& params) const;

  /// Calls `step` once the document is analysed, or at the deadline. See Waiter.
  void after_analysis(Ticket ticket, const OpenFile& file, Clock::time_point deadline,
                      std::function<void(const OpenFile&)> step);

  /// Runs `work` on a lane. It returns the step that makes the answer, on the main thread.
  using Work = std::function<std::function<Json()>(const GiveUp&)>;
  void answer_from(Lane& lane, Ticket ticket, Work work);

  [[nodiscard]] static Json markup(const Blocks& blocks, bool in_markdown);
};

/// A handler answers its request now or later. What it throws becomes the request's error.
using Handler = std::function<void(Session&, Ticket, const Json& params)>;
using Handlers = std::map<std::string, Handler, std::less<>>;

/// Each adds its handlers, and the capabilities that announce them.
void add_highlights(Handlers& handlers);
void add_code_actions(Handlers& handlers, Json& capabilities, const Client& client);
void add_commands(Handlers& handlers, Json& capabilities);
void add_cursor_requests(Handlers& handlers, Json& capabilities);
void add_document_requests(Handlers& handlers, Json& capabilities);
void add_search_requests(Handlers& handlers, Json& capabilities, const Client& client);

/// A handler that answers from the analysis of the present text.
Handler when_analysed(Json (*answer)(Session&, const OpenFile&, const Json& params));

int symbol_kind_number(lang::NameKind kind, bool has_all_kinds);

/// The command that stands for a code action's edit.
inline constexpr const char* kApplyCommand = "clptx.apply";
void apply_edit(Session& session, Ticket ticket, const Json& params);

/// The code actions that evaluate a selection or verify the name at it.
Json device_actions(const Session& session, const OpenFile& file, const Span& selection);

/// The command `clptx.configuration`, and the code actions that run it.
void choose_configuration(Session& session, Ticket ticket, const Json& params);
Json configuration_actions(const OpenFile& file, const Span& selection, bool is_automatic);

/// What `verify` has stored on a builtin or a form, for hover.
Blocks measurements_of(const std::string& name);

/// A finding in the document itself.
Json diagnostic_of(const Session& session, const OpenFile& file, const Finding& finding);

/// The document's findings. Of those in a header, the first error shows on the `#include` that leads there.
Json diagnostics_of(const Session& session, const OpenFile& file);

}  // namespace clptx::lsp
