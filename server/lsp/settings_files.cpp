#include "server/lsp/settings_files.h"

#include "server/project/project_file.h"

namespace clptx::lsp {
namespace {

/// The diagnostics of a settings file. Without `text`, those of the saved one.
Json settings_diagnostics(const Session& session, const std::string& path, SharedText text) {
  const auto on_line = [&](std::size_t number, const std::string& message) {
    if (!text) text = share_text("");
    const std::string_view line = trim(text->line(number));
    const auto begin = static_cast<std::uint32_t>(
        line.empty() ? text->offset({static_cast<std::uint32_t>(number), 0}, ColumnUnit::bytes)
                     : line.data() - text->text().data());
    const Span span{.file = 0, .begin = begin, .end = static_cast<std::uint32_t>(begin + line.size())};
    return Json::array({{{"range", Places(*text, session.client.unit).range(span)},
                         {"severity", 1},
                         {"source", "clptx"},
                         {"message", message}}});
  };
  try {
    if (!text) text = share_text(read_file(path));
    project::parse_project_file(path, text->text());
    return Json::array();
  } catch (const project::ProjectFileError& error) {
    return on_line(error.line - 1, error.cause);
  } catch (const Error& error) {
    return on_line(0, error.what());
  }
}

}  // namespace

bool is_settings_file(const std::string& uri) { return uri.ends_with("/" + std::string(lang::kProjectFileName)); }

SharedText SettingsFiles::text_of(const std::string& uri) const {
  const auto found = open_.find(path_of_uri(uri));
  return found == open_.end() ? nullptr : found->second.text;
}

void SettingsFiles::set_text(Session& session, const std::string& uri, SharedText text) {
  open_.erase(path_of_uri(uri));
  if (text) open_[path_of_uri(uri)] = {.uri = uri, .text = std::move(text)};
  publish(session);
}

void SettingsFiles::publish(Session& session) {
  std::map<std::string, Json> wanted;
  for (const auto& [path, file] : open_)
    wanted[path] = {{"uri", file.uri}, {"diagnostics", settings_diagnostics(session, path, file.text)}};
  for (const auto& [uri, file] : session.scheduler.files()) {
    const std::string& path = file.faulty_settings;
    if (!path.empty() && !wanted.contains(path))
      wanted[path] = {{"uri", uri_of_path(path)}, {"diagnostics", settings_diagnostics(session, path, nullptr)}};
  }
  for (auto& [path, params] : published_) {
    if (wanted.contains(path)) continue;
    params["diagnostics"] = Json::array();
    session.connection.notify("textDocument/publishDiagnostics", params);
  }
  for (const auto& [path, params] : wanted) {
    if (!published_.contains(path) || published_[path] != params)
      session.connection.notify("textDocument/publishDiagnostics", params);
  }
  published_ = std::move(wanted);
}

}  // namespace clptx::lsp
