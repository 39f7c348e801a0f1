// JSON-RPC. A request stays open until it is answered, fails or is cancelled, and only the first of these is sent.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "support/json.h"

namespace clptx::lsp {

enum class ErrorCode : std::int32_t {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  server_not_initialized = -32002,
  request_cancelled = -32800,
  content_modified = -32801,
  request_failed = -32803,
};

/// Stands for an open request. Ids cannot, since a client may repeat them.
using Ticket = std::uint64_t;

/// For the main thread.
class Connection {
 public:
  explicit Connection(std::function<void(std::string_view)> write) : write_(std::move(write)) {}

  void notify(std::string_view method, Json params);

  /// Asks something of the client, whose answer is not needed.
  void request(std::string_view method, Json params);

  Ticket open(Json id);
  [[nodiscard]] bool is_open(Ticket ticket) const { return open_.contains(ticket); }
  /// The oldest first.
  [[nodiscard]] std::vector<Ticket> open_tickets() const;

  /// Runs `step` if the request is still open. What it throws becomes the request's error.
  void attempt(Ticket ticket, const std::function<void()>& step);

  void answer(Ticket ticket, Json result);
  void fail(Ticket ticket, ErrorCode code, std::string_view message);

  void on_cancel(Ticket ticket, std::function<void()> stop_work);
  void cancel(Ticket ticket);
  void cancel_by_id(const Json& id);

  /// Shows a request as work that the user can cancel, until it is closed. That takes a token in `params`, or a client
  /// that lets the server make one.
  void begin_progress(Ticket ticket, std::string_view title, const Json& params, bool may_make_token);
  void report_progress(Ticket ticket, std::string_view message, double fraction);
  void cancel_by_token(const Json& token);

  /// Writes to the client's log, or shows a warning.
  void log(std::string_view message);
  void warn(std::string_view message);

 private:
  struct Open {
    Json id;
    std::function<void()> stop_work;
    Json progress_token;
  };

  void close(Ticket ticket, const char* key, Json value);
  void send(Json message);
  void send_progress(Ticket ticket, Json value);

  std::function<void(std::string_view)> write_;
  std::map<Ticket, Open> open_;
  Ticket last_ticket_ = 0;
  int last_id_ = 0;
};

}  // namespace clptx::lsp
