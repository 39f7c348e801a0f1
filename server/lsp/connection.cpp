#include "server/lsp/connection.h"

#include <ranges>

#include "server/lsp/framing.h"

namespace clptx::lsp {

void Connection::send(Json message) {
  message["jsonrpc"] = "2.0";
  write_(framed(dump_json(message)));
}

void Connection::notify(std::string_view method, Json params) {
  send({{"method", method}, {"params", std::move(params)}});
}

void Connection::request(std::string_view method, Json params) {
  Json message{{"id", ++last_id_}, {"method", method}};
  if (!params.is_null()) message["params"] = std::move(params);
  send(std::move(message));
}

Ticket Connection::open(Json id) {
  open_[++last_ticket_].id = std::move(id);
  return last_ticket_;
}

std::vector<Ticket> Connection::open_tickets() const {
  const auto tickets = std::views::keys(open_);
  return {tickets.begin(), tickets.end()};
}

void Connection::close(Ticket ticket, const char* key, Json value) {
  send_progress(ticket, {{"kind", "end"}});
  if (auto closed = open_.extract(ticket)) send({{"id", std::move(closed.mapped().id)}, {key, std::move(value)}});
}

void Connection::attempt(Ticket ticket, const std::function<void()>& step) try {
  if (is_open(ticket)) step();
} catch (const Json::exception& error) {
  fail(ticket, ErrorCode::invalid_params, "invalid parameters: " + describe_json_error(error));
} catch (const std::exception& error) {
  fail(ticket, ErrorCode::request_failed, error.what());
}

void Connection::answer(Ticket ticket, Json result) { close(ticket, "result", std::move(result)); }

void Connection::fail(Ticket ticket, ErrorCode code, std::string_view message) {
  close(ticket, "error", {{"code", code}, {"message", message}});
}

void Connection::on_cancel(Ticket ticket, std::function<void()> stop_work) {
  if (is_open(ticket)) open_[ticket].stop_work = std::move(stop_work);
}

void Connection::cancel(Ticket ticket) {
  if (is_open(ticket) && open_[ticket].stop_work) open_[ticket].stop_work();
  fail(ticket, ErrorCode::request_cancelled, "the request was cancelled");
}

void Connection::cancel_by_id(const Json& id) {
  const auto found = std::ranges::find_if(open_, [&](const auto& entry) { return entry.second.id == id; });
  if (found != open_.end()) cancel(found->first);
}

void Connection::send_progress(Ticket ticket, Json value) {
  if (is_open(ticket) && !open_[ticket].progress_token.is_null())
    notify("$/progress", {{"token", open_[ticket].progress_token}, {"value", std::move(value)}});
}

void Connection::begin_progress(Ticket ticket, std::string_view title, const Json& params, bool may_make_token) {
  Json& token = open_.at(ticket).progress_token;
  token = params.value("workDoneToken", Json());
  if (token.is_null() && may_make_token) {
    token = "clptx-" + std::to_string(ticket);
    request("window/workDoneProgress/create", {{"token", token}});
  }
  send_progress(ticket, {{"kind", "begin"}, {"title", title}, {"cancellable", true}, {"percentage", 0}});
}

void Connection::report_progress(Ticket ticket, std::string_view message, double fraction) {
  send_progress(ticket, {{"kind", "report"}, {"message", message}, {"percentage", static_cast<int>(100 * fraction)}});
}

void Connection::cancel_by_token(const Json& token) {
  const auto found =
      std::ranges::find_if(open_, [&](const auto& entry) { return entry.second.progress_token == token; });
  if (found != open_.end() && !token.is_null()) cancel(found->first);
}

void Connection::log(std::string_view message) { notify("window/logMessage", {{"type", 1}, {"message", message}}); }

void Connection::warn(std::string_view message) { notify("window/showMessage", {{"type", 2}, {"message", message}}); }

}  // namespace clptx::lsp
