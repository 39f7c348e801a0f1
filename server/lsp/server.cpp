#include "server/lsp/server.h"

#include <poll.h>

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
  // A client that describes other features of documents, and uses one without describing it, gets that one in full.
  const auto takes_all_of = [&](const std::string& feature) {
    const Json described = value_at(params, "/capabilities/textDocument", Json::object());
    return !described.empty() && !described.contains(feature);
  };
  const auto has = [&](const std::string& path) {
    return !value_at(params, "/capabilities/" + path, Json()).is_null();
  };
  Client client{
      .unit = takes("general/positionEncodings", "utf-8", false) ? ColumnUnit::bytes : ColumnUnit::utf16,
      .hover_in_markdown = takes("textDocument/hover/contentFormat", "markdown", true),
      .documentation_in_markdown =
          takes("textDocument/completion/completionItem/documentationFormat", "markdown", true),
      .has_nested_symbols = can("textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
      .has_label_offsets =
          can("textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport"),
      .shows_progress = can("window/workDoneProgress"),
      .creates_files = takes("workspace/workspaceEdit/resourceOperations", "create", false),
      .watches_files = can("workspace/didChangeWatchedFiles/dynamicRegistration"),
      .has_related_information = can("textDocument/publishDiagnostics/relatedInformation"),
      .prepares_rename = can("textDocument/rename/prepareSupport") || takes_all_of("rename"),
      .has_action_literals = has("textDocument/codeAction/codeActionLiteralSupport") || takes_all_of("codeAction"),
      .applies_edits = can("workspace/applyEdit"),
      .has_all_outline_kinds = has("textDocument/documentSymbol/symbolKind/valueSet") || takes_all_of("documentSymbol"),
      .has_all_search_kinds = has("workspace/symbol/symbolKind/valueSet"),
      .has_all_completion_kinds =
          has("textDocument/completion/completionItemKind/valueSet") || takes_all_of("completion")};
  for (const std::string feature : {"workspace/semanticTokens", "workspace/inlayHint"}) {
    if (can(feature + "/refreshSupport")) client.refresh_methods.push_back(feature + "/refresh");
  }
  return client;
}

void warm_up(const GiveUp& /*give_up*/) try {
  for (const lang::Language* language : project::languages()) {
    if (language->warm_up != nullptr) language->warm_up();
  }
} catch (const Error& error) {
  fmt::print(stderr, "clptx: {}\n", error.what());
}

}  // namespace

Server::Server(const project::Overrides& overrides, std::function<void(std::string_view)> write)
    : command_line_(overrides), session_(std::move(write), [this](const OpenFile& file) { publish(file); }) {
  session_.scheduler.configure(overrides);
}

bool Server::wait(int input, Clock::time_point deadline) {
  constexpr std::int64_t kLongestWait = 3'600'000;
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(
      std::min(deadline, session_.scheduler.next_deadline()) - Clock::now());
  std::array<pollfd, 3> sources{{{.fd = input, .events = POLLIN},
                                 {.fd = session_.inbox.descriptor(), .events = POLLIN},
                                 {.fd = session_.scheduler.watcher().descriptor(), .events = POLLIN}}};
  poll(sources.data(), sources.size(), static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, kLongestWait)));
  if (sources[1].revents != 0) session_.inbox.run_all();
  session_.scheduler.take_disk_changes();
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
  } else if (handler != handlers_.end() && is_settings_file(value_at(params, "/textDocument/uri", std::string()))) {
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
  if (method == "initialized") ask_for_file_events();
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
    for (const Json& change : params.at("changes")) session_.scheduler.watcher().report(path_of_uri(change.at("uri")));
    session_.scheduler.take_disk_changes();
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
  add_search_requests(handlers_, capabilities, session_.client);
  add_highlights(handlers_);
  add_code_actions(handlers_, capabilities, session_.client);
  add_commands(handlers_, capabilities);
  if (value_at(params, "/initializationOptions/inlinePtxOnly", false)) {
    // An editor takes these from one server only, which for a CUDA file must be the C++ one.
    for (const std::string& feature : split("documentSymbol foldingRange semanticTokens documentFormatting "
                                            "documentRangeFormatting workspaceSymbol executeCommand"))
      capabilities.erase(feature + "Provider");
  } else {
    session_.analysis_lane.post("start", warm_up);
  }
  return {{"capabilities", std::move(capabilities)}, {"serverInfo", {{"name", "clptx"}, {"version", kVersion}}}};
}

void Server::configure(const Json& changes) try {
  Json options = editor_settings_;
  if (changes.is_object()) options.update(changes);
  project::Overrides overrides = command_line_;
  append(overrides.compiler_flags, value_at(options, "/flags", Strings()));
  append(overrides.databases, value_at(options, "/databases", Strings()));
  if (std::string arch = value_at(options, "/arch", std::string()); !arch.empty()) overrides.arch = std::move(arch);
  session_.device = value_at(options, "/device", std::string());
  session_.may_run_code = value_at(options, "/runCode", session_.may_run_code);
  session_.scheduler.configure(overrides);
  editor_settings_ = std::move(options);
} catch (const Json::exception& error) {
  session_.connection.warn("The editor's settings for clptx are invalid: " + describe_json_error(error));
} catch (const Error& error) {
  session_.connection.warn(fmt::format("The editor's settings for clptx are invalid: {}", error.what()));
}

/// The editor may see changes that the server cannot, as on a network drive or past the system's limit on watches.
void Server::ask_for_file_events() {
  if (!session_.client.watches_files) return;
  const Json registration{{"id", "files"},
                          {"method", "workspace/didChangeWatchedFiles"},
                          {"registerOptions", {{"watchers", Json::array({{{"globPattern", "**/*"}}})}}}};
  session_.connection.request("client/registerCapability", {{"registrations", Json::array({registration})}});
}

bool Server::is_busy(std::size_t own_requests) const {
  return session_.connection.open_tickets().size() > own_requests ||
         std::ranges::any_of(session_.scheduler.files(), [](const auto& entry) { return !entry.second.is_analysed; });
}

/// Requests that came before `shutdown` get a moment to finish, and are then cancelled.
void Server::finish_work() {
  const auto deadline = Clock::now() + std::chrono::seconds(2);
  while (is_busy(1) && Clock::now() < deadline) wait(-1, deadline);
  std::vector<Ticket> earlier = session_.connection.open_tickets();
  earlier.pop_back();
  for (const Ticket ticket : earlier) session_.connection.cancel(ticket);
}

void Server::open_document(const Json& params) {
  const auto uri = params.at("uri").get<std::string>();
  const std::string path = path_of_uri(uri);
  const SharedText text = share_text(params.at("text"));
  if (is_settings_file(uri)) {
    settings_files_.set_text(session_, uri, text);
    return;
  }
  const lang::Language& language =
      project::language_in_editor(path, text->text(), value_at(params, "/languageId", std::string()));
  session_.scheduler.open(uri, value_at<std::int64_t>(params, "/version", 0), language.open(path, text));
}

void Server::change_document(const Json& params) {
  const auto uri = params.at("textDocument").at("uri").get<std::string>();
  SharedText text = settings_files_.text_of(uri);
  const OpenFile* file = text ? nullptr : &session_.file(params);
  if (file != nullptr) text = file->document->text();
  for (const Json& change : params.at("contentChanges")) {
    const auto& typed = change.at("text").get_ref<const std::string&>();
    if (!change.contains("range") || change["range"].is_null()) {
      text = share_text(typed);
    } else {
      const Span span = Places(*text, session_.client.unit).span(change["range"]);
      const std::string_view old = text->text();
      std::string edited;
      edited.reserve(old.size() + typed.size());
      text = share_text(std::move(edited.append(old.substr(0, span.begin)).append(typed).append(old.substr(span.end))));
    }
  }
  if (file == nullptr) {
    settings_files_.set_text(session_, uri, text);
  } else {
    session_.scheduler.edit(uri, value_at(params, "/textDocument/version", file->version + 1), text);
  }
}

void Server::close_document(const Json& params) {
  const auto uri = params.at("textDocument").at("uri").get<std::string>();
  if (!is_settings_file(uri)) session_.scheduler.close(session_.file(params).uri);
  settings_files_.set_text(session_, uri, nullptr);
  if (is_settings_file(uri)) return;
  published_.erase(uri);
  session_.connection.notify("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", Json::array()}});
}

void Server::change_folders(const Json& added, const Json& removed) {
  for (const Json& folder : removed) std::erase(session_.folders, fs::path(path_of_uri(folder.at("uri"))));
  for (const Json& folder : added) add_once(session_.folders, fs::path(path_of_uri(folder.at("uri"))));
}

void Server::publish(const OpenFile& file) {
  if (stage_ != Stage::serving) return;
  settings_files_.publish(session_);
  session_.connection.notify(
      "textDocument/publishDiagnostics",
      {{"uri", file.uri}, {"version", file.version}, {"diagnostics", diagnostics_of(session_, file)}});
  // If the text is the same, a header or a setting has changed, which the editor cannot know.
  const auto [last, is_first] = published_.try_emplace(file.uri, file.version);
  if (is_first || std::exchange(last->second, file.version) != file.version) return;
  for (const std::string& method : session_.client.refresh_methods) session_.connection.request(method, nullptr);
}

}  // namespace clptx::lsp
