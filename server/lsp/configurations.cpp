// The editor shows one configuration of a file at a time. This lets the user see which, and switch.

#include "server/lsp/session.h"

namespace clptx::lsp {

void choose_configuration(Session& session, Ticket ticket, const Json& params) {
  const Json given = params.value(Json::json_pointer("/arguments/0"), Json::object());
  const OpenFile* file = session.scheduler.find(given.value("uri", ""));
  if (file == nullptr) throw Error("open the file whose configuration you want to choose");
  if (given.contains("name")) {
    const auto name = given["name"].get<std::string>();
    if (!contains(file->settings.all_names, name)) throw Error("{} has no configuration '{}'", file->path, name);
    session.scheduler.show_configuration(name);
  }
  const project::Settings& settings = file->settings;
  session.connection.answer(
      ticket, {{"shown", settings.name}, {"names", settings.name.empty() ? Strings() : settings.all_names}});
}

Json configuration_actions(const OpenFile& file, const Span& selection, bool is_automatic) {
  Json actions = Json::array();
  // Unasked, an editor shows a light bulb for them, which is of use only in the code that another one might turn on.
  const auto is_selected = [&](const Span& skipped) { return skipped.touches(selection.begin); };
  if (is_automatic && std::ranges::none_of(file.analysis->files.front().skipped, is_selected)) return actions;
  for (const std::string& name : project::other_configurations(file.settings)) {
    const std::string title = fmt::format("Switch to configuration '{}'", name);
    const Json arguments = Json::array({{{"uri", file.uri}, {"name", name}}});
    actions.push_back({{"title", title},
                       {"command", {{"title", title}, {"command", "clptx.configuration"}, {"arguments", arguments}}}});
  }
  return actions;
}

}  // namespace clptx::lsp
