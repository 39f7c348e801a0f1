#include "server/lsp/server.h"

#include <poll.h>

#include "server/lsp/diagnostics.h"
#include "support/text_change.h"
#include "support/version.h"

namespace clptx::lsp {
namespace {

/// Copying and writing JSON recurse, so its depth has a limit.
Json parse_message(const std::string& body) {
  static constexpr int kMostDepth = 100;
  return Json::parse(body, [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    if (depth > kMostDepth) throw Error("a message is nested more than {} deep", kMostDepth);
    return true;
  });
}

/// A null counts as missing.
template <class Value>
Value value_at(const Json& object, const std::string& path, const Value& otherwise) {
  const Json::json_pointer pointer(path);
  return object.contains(pointer) && !object[pointer].is_null() ? object[pointer].get<Value>() : otherwise;
}

Client client_of(const Json& params) {
  const auto can = [&](const std::string& path) { return value_at(params, "/capabilities/" + path, false); };
  const auto takes = [&](const std::string& path, const std::string& choice, bool otherwise) {
    return contains(value_at(params, "/capabilities/" + path, otherwise ? Strings{choice} : Strings{}), choice);
  };
  Client client{.unit = takes("general/positionEncodings", "utf-8", false) ? ColumnUnit::bytes : ColumnUnit::utf16,
                .hover_in_markdown = takes("textDocument/hover/contentFormat", "markdown", true),
                .documentation_in_markdown =
                    takes("textDocument/completion/completionItem/documentationFormat", "markdown", true),
                .has_nested_symbols = can("textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
                .has_label_offsets =
                    can("textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport"),
                .shows_progress = can("window/workDoneProgress")};
  for (const std::string feature : {"workspace/semanticTokens", "workspace/inlayHint"}) {
    if (can(feature + "/refreshSupport")) client.refresh_methods.push_back(feature + "/refresh");
  }
  return client;
}

/// Some editors send the whole text for each change. Leaving out what stays the same keeps parsing incremental.
void replace_changed_part(lang::opencl::OpenText& text, const Span& span, std::string_view now) {
  const TextChange change(std::string_view(text.lines().text()).substr(span.begin, span.end - span.begin), now);
  text.replace(span.begin + change.begin, span.begin + change.old_end,
               now.substr(change.begin, change.new_end - change.begin));
}

void start_clang(lang::compiler::Compiler& compiler, const GiveUp& /*give_up*/) try {
  compiler.warm_up();
} catch (const Error& error) {
  fmt::print(stderr, "clptx: {}\n", error.what());
}

/// A file's name wins over the editor, which may take `.cl` for Lisp.
project::SourceLanguage language_for(const fs::path& path, const std::string& language_id, std::string_view text) {
  const std::string id = lower_case(language_id);
  if (path.extension() == ".cl" || id.starts_with("opencl")) return project::SourceLanguage::opencl;
  if (path.extension() == ".ptx" || id == "ptx") return project::SourceLanguage::ptx;
  return id.starts_with("cuda") ? project::SourceLanguage::host : project::language_of(path, text);
}

}  // namespace

Server::Server(const project::Overrides& overrides, std::function<void(std::string_view)> write)
    : command_line_(overrides), session_(std::move(write), [this](const Document& document) { publish(document); }) {
  session_.scheduler.configure(overrides);
}

bool Server::wait(int input, Clock::time_point deadline) {
  constexpr std::int64_t kLongestWait = 3'600'000;
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(
      std::min(deadline, session_.scheduler.next_deadline()) - Clock::now());
  std::array<pollfd, 3> sources{{{.fd = input, .events = POLLIN},
                                 {.fd = session_.inbox.descriptor(), .events = POLLIN},
                                 {.fd = watcher_.descriptor(), .events = POLLIN}}};
  poll(sources.data(), sources.size(), static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, kLongestWait)));
  if (sources[2].revents != 0) session_.scheduler.files_changed(watcher_.take_changes());
  if (sources[1].revents != 0) session_.inbox.run_all();
  session_.scheduler.answer_overdue(Clock::now());
  return sources[0].revents != 0;
}

void Server::receive(const Frame& frame) {
  Connection& connection = session_.connection;
  Json message;
  try {
    if (!frame.fault.empty()) throw Error("{}", frame.fault);
    message = parse_message(frame.body);
  } catch (const Json::exception& error) {
    connection.fail(connection.open(nullptr), ErrorCode::parse_error,
                    "a message is not JSON: " + describe_json_error(error));
    return;
  } catch (const Error& error) {
    connection.fail(connection.open(nullptr), ErrorCode::parse_error, error.what());
    return;
  }
  dispatch(message);
}

void Server::dispatch(const Json& message) {
  static const Json none = Json::object();
  Connection& connection = session_.connection;
  const bool is_response = message.contains("result") || message.contains("error");
  if (is_response && !message.contains("method")) return;
  const Json id = message.contains("id") ? message["id"] : Json();
  const bool has_id = id.is_number() || id.is_string();
  if (!message.contains("method") || !message["method"].is_string() || (!has_id && !id.is_null())) {
    connection.fail(connection.open(has_id ? id : Json()), ErrorCode::invalid_request,
                    "a message must be an object with a method, and an id must be a number or a string");
    return;
  }
  const auto& method = message["method"].get_ref<const std::string&>();
  const Json& params = message.contains("params") ? message["params"] : none;
  if (has_id) {
    const Ticket ticket = connection.open(id);
    connection.attempt(ticket, [&] { handle_request(ticket, method, params); });
    return;
  }
  try {
    handle_notification(method, params);
  } catch (const Json::exception& error) {
    connection.log(fmt::format("{} has invalid parameters: {}", method, describe_json_error(error)));
  } catch (const std::exception& error) {
    connection.log(fmt::format("{}: {}", method, error.what()));
  }
}

void Server::handle_request(Ticket ticket, const std::string& method, const Json& params) {
  Connection& connection = session_.connection;
  const auto handler = handlers_.find(method);
  if (stage_ == Stage::starting && method == "initialize") {
    connection.answer(ticket, initialize(params));
    stage_ = Stage::serving;
    configure(value_at(params, "/initializationOptions", Json::object()));
  } else if (stage_ == Stage::starting) {
    connection.fail(ticket, ErrorCode::server_not_initialized, "the first request must be initialize");
  } else if (stage_ == Stage::shut_down || method == "initialize") {
    connection.fail(ticket, ErrorCode::invalid_request,
                    was_shut_down() ? "the server has been shut down" : "the server is already initialized");
  } else if (method == "shutdown") {
    finish_work();
    stage_ = Stage::shut_down;
    connection.answer(ticket, nullptr);
  } else if (handler != handlers_.end()) {
    handler->second(session_, ticket, params);
  } else {
    connection.fail(ticket, ErrorCode::method_not_found, "there is no method " + method);
  }
}

void Server::handle_notification(const std::string& method, const Json& params) {
  if (method == "exit") has_exited_ = true;
  if (stage_ != Stage::serving) return;
  if (method == "$/cancelRequest") session_.connection.cancel_by_id(params.at("id"));
  if (method == "window/workDoneProgress/cancel") session_.connection.cancel_by_token(params.at("token"));
  if (method == "textDocument/didOpen") open_document(params.at("textDocument"));
  if (method == "textDocument/didChange") change_document(params);
  if (method == "textDocument/didClose") close_document(params);
  if (method == "workspace/didChangeWorkspaceFolders")
    change_folders(params.at("event").at("added"), params.at("event").at("removed"));
  if (method == "workspace/didChangeConfiguration" && params.contains(Json::json_pointer("/settings/clptx")))
    configure(params["settings"]["clptx"]);
  if (method == "workspace/didChangeWatchedFiles") {
    std::set<std::string> paths;
    for (const Json& change : params.at("changes")) paths.insert(path_of_uri(change.at("uri")));
    session_.scheduler.files_changed(paths);
  }
}

Json Server::initialize(const Json& params) {
  session_.client = client_of(params);
  Json folders = value_at(params, "/workspaceFolders", Json::array());
  if (const std::string root = value_at(params, "/rootUri", std::string()); folders.empty() && !root.empty())
    folders.push_back({{"uri", root}});
  change_folders(folders, Json::array());
  Json capabilities{{"positionEncoding", session_.client.unit == ColumnUnit::bytes ? "utf-8" : "utf-16"},
                    {"textDocumentSync", {{"openClose", true}, {"change", 2}}},
                    {"workspace", {{"workspaceFolders", {{"supported", true}, {"changeNotifications", true}}}}}};
  add_cursor_requests(handlers_, capabilities);
  add_document_requests(handlers_, capabilities);
  add_search_requests(handlers_, capabilities);
  add_commands(handlers_, capabilities);
  if (value_at(params, "/initializationOptions/inlinePtxOnly", false)) {
    // An editor takes these from one server only, which for a CUDA file must be the C++ one.
    for (const std::string& feature : split("documentSymbol foldingRange semanticTokens inlayHint documentFormatting "
                                            "documentRangeFormatting workspaceSymbol executeCommand"))
      capabilities.erase(feature + "Provider");
  } else {
    session_.analysis_lane.post("start", start_clang);
  }
  return {{"capabilities", std::move(capabilities)}, {"serverInfo", {{"name", "clptx"}, {"version", kVersion}}}};
}

void Server::configure(const Json& options) try {
  project::Overrides overrides = command_line_;
  append(overrides.compiler_flags, value_at(options, "/flags", Strings()));
  append(overrides.databases, value_at(options, "/databases", Strings()));
  if (std::string arch = value_at(options, "/arch", std::string()); !arch.empty()) overrides.arch = std::move(arch);
  session_.device = value_at(options, "/device", std::string());
  session_.may_run_code = value_at(options, "/runCode", session_.may_run_code);
  session_.scheduler.configure(overrides);
} catch (const Json::exception& error) {
  session_.connection.warn("The editor's settings for clptx are invalid: " + describe_json_error(error));
} catch (const Error& error) {
  session_.connection.warn(fmt::format("The editor's settings for clptx are invalid: {}", error.what()));
}

/// Requests that came before `shutdown` get a moment to finish, and are then cancelled.
void Server::finish_work() {
  const auto deadline = Clock::now() + std::chrono::seconds(2);
  const auto is_busy = [&] {
    return session_.connection.open_tickets().size() > 1 ||
           std::ranges::any_of(session_.scheduler.documents(),
                               [](const auto& entry) { return !entry.second.is_analysed; });
  };
  while (is_busy() && Clock::now() < deadline) wait(-1, deadline);
  std::vector<Ticket> earlier = session_.connection.open_tickets();
  earlier.pop_back();
  for (const Ticket ticket : earlier) session_.connection.cancel(ticket);
}

void Server::open_document(const Json& params) {
  Document document{.uri = params.at("uri"), .version = value_at<std::int64_t>(params, "/version", 0)};
  document.path = path_of_uri(document.uri);
  const auto& text = params.at("text").get_ref<const std::string&>();
  document.guessed_language = language_for(document.path, value_at(params, "/languageId", std::string()), text);
  document.language = document.guessed_language;
  document.text = lang::opencl::open_text(document.language, text);
  session_.scheduler.open(std::move(document));
}

void Server::change_document(const Json& params) {
  const auto version = value_at<std::int64_t>(params, "/textDocument/version", session_.document(params).version + 1);
  session_.scheduler.edit(session_.document(params).uri, [&](Document& document) {
    for (const Json& change : params.at("contentChanges")) {
      const bool is_whole = !change.contains("range") || change["range"].is_null();
      const auto size = static_cast<std::uint32_t>(document.text->lines().text().size());
      const Span span = is_whole ? Span{0, 0, size} : session_.places(document).span(change["range"]);
      replace_changed_part(*document.text, span, change.at("text").get_ref<const std::string&>());
    }
    document.version = version;
  });
}

void Server::close_document(const Json& params) {
  const std::string uri = session_.document(params).uri;
  session_.scheduler.close(uri);
  published_.erase(uri);
  session_.connection.notify("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", Json::array()}});
  watcher_.watch(session_.scheduler.folders_to_watch());
}

void Server::change_folders(const Json& added, const Json& removed) {
  for (const Json& folder : removed) std::erase(session_.folders, fs::path(path_of_uri(folder.at("uri"))));
  for (const Json& folder : added) add_once(session_.folders, fs::path(path_of_uri(folder.at("uri"))));
}

void Server::publish(const Document& document) {
  if (stage_ != Stage::serving) return;
  // A client may change a file as soon as it sees these, so the watch comes first.
  watcher_.watch(session_.scheduler.folders_to_watch());
  session_.connection.notify(
      "textDocument/publishDiagnostics",
      {{"uri", document.uri}, {"version", document.version}, {"diagnostics", diagnostics_of(session_, document)}});
  // If the text is the same, a header or a setting has changed, which the editor cannot know.
  const auto [last, is_first] = published_.try_emplace(document.uri, document.version);
  if (is_first || std::exchange(last->second, document.version) != document.version) return;
  for (const std::string& method : session_.client.refresh_methods) session_.connection.request(method, nullptr);
}

}  // namespace clptx::lsp
