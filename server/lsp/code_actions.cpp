#include <ranges>

#include "server/lsp/session.h"
#include "server/project/settings_edit.h"
#include "server/project/suppression.h"
#include "support/edit_batch.h"

namespace clptx::lsp {
namespace {

constexpr const char* kQuickFix = "quickfix";
constexpr const char* kRewrite = "refactor.rewrite";
constexpr const char* kFixAll = "source.fixAll.clptx";

bool touches(const Span& a, const Span& b) { return a.file == b.file && a.begin <= b.end && b.begin <= a.end; }

/// The edits of every safe fix in the file that can be made at once.
std::vector<Edit> all_safe_edits(const OpenFile& file) {
  EditBatch batch;
  for (const Finding& finding : file.analysis->findings) {
    const auto safe = std::ranges::find(finding.fixes, true, &Fix::safe);
    if (finding.span.file == 0 && safe != finding.fixes.end()) batch.add(*safe, file.document->source());
  }
  return batch.edits();
}

/// Adds a finding's flag to `clptx.toml`, which may have to be made.
Json settings_action(const Session& session, const OpenFile& file, const Finding& finding) {
  fs::path path = file.settings.project_file;
  const bool is_new = path.empty();
  if (is_new) path = lang::project_root(fs::path(file.path).parent_path()) / lang::kProjectFileName;
  const LineIndex lines(current_text(path));
  const Json edits = Places(lines, session.client.unit)
                         .edits({project::add_flag(lines.text(), path.parent_path(), file.path, finding.flag)});
  const std::string uri = uri_of_path(path);
  const std::string title = finding.flag.starts_with("-D")
                                ? fmt::format("Define '{}'", word_at(finding.flag.substr(2), 0))
                                : "Add its folder";
  Json action{{"title", fmt::format("{} in {}", title, lang::kProjectFileName)},
              {"kind", kQuickFix},
              {"diagnostics", Json::array({diagnostic_of(session, file, finding)})}};
  if (is_new && session.client.creates_files) {
    action["edit"]["documentChanges"] = {{{"kind", "create"}, {"uri", uri}, {"options", {{"ignoreIfExists", true}}}},
                                         {{"textDocument", {{"uri", uri}, {"version", nullptr}}}, {"edits", edits}}};
  } else {
    action["edit"]["changes"][uri] = edits;
  }
  return action;
}

/// The actions as a client takes them that knows only commands.
Json as_commands(const Client& client, const Json& actions) {
  Json commands = Json::array();
  for (const Json& action : actions) {
    if (action.contains("command")) {
      commands.push_back(action["command"]);
    } else if (client.applies_edits) {
      const Json argument{{"label", action["title"]}, {"edit", action["edit"]}};
      commands.push_back(
          {{"title", action["title"]}, {"command", kApplyCommand}, {"arguments", Json::array({argument})}});
    }
  }
  return commands;
}

Json list_actions(Session& session, const OpenFile& file, const Json& params) {
  const Places places = session.places(file);
  const Span selection = places.span(params.at("range"));
  const Json only = params.value(Json::json_pointer("/context/only"), Json());
  const auto is_wanted = [&](const std::string& kind) {
    if (!only.is_array()) return !kind.starts_with("source.");
    return std::ranges::any_of(only.get<Strings>(), [&](const std::string& asked) {
      return asked.empty() || (kind + ".").starts_with(asked + ".");
    });
  };
  Json list = Json::array();
  const auto offer = [&](const char* kind, const Fix& fix, const Finding* answered = nullptr,
                         bool is_preferred = false) {
    if (!is_wanted(kind)) return;
    list.push_back({{"title", fix.title}, {"kind", kind}, {"isPreferred", is_preferred}});
    list.back()["edit"]["changes"][file.uri] = places.edits(fix.edits);
    if (answered != nullptr) list.back()["diagnostics"].push_back(diagnostic_of(session, file, *answered));
  };

  const bool wants_fixes = is_wanted(kQuickFix);
  auto touched = std::views::filter(file.analysis->findings,
                                    [&](const Finding& one) { return wants_fixes && touches(one.span, selection); });
  for (const Finding& finding : touched) {
    for (const Fix& fix : finding.fixes) offer(kQuickFix, fix, &finding, fix.safe || finding.fixes.size() == 1);
    if (!finding.flag.empty()) list.push_back(settings_action(session, file, finding));
  }
  project::SuppressionWriter suppressions(*file.analysis, file.document->language().line_comment);
  for (const Finding& finding : touched) {
    // Silencing an error would only hide it until the driver reports it.
    if (finding.severity == Severity::error) continue;
    if (const auto edit = suppressions.edit_for(finding))
      offer(kQuickFix, {.title = fmt::format("Ignore {} on this line", finding.rule), .edits = {*edit}}, &finding);
  }
  for (const Fix& rewrite : file.at(selection.begin).rewrites()) offer(kRewrite, rewrite);
  if (const auto edits = is_wanted(kFixAll) ? all_safe_edits(file) : std::vector<Edit>(); !edits.empty())
    offer(kFixAll, {.title = "Apply every safe fix", .edits = edits});
  if (!is_wanted("")) return list;
  const bool is_automatic = params.value(Json::json_pointer("/context/triggerKind"), Json()) == 2;
  std::ranges::move(device_actions(session, file, selection), std::back_inserter(list));
  std::ranges::move(configuration_actions(file, selection, is_automatic), std::back_inserter(list));
  return list;
}

Json actions_result(Session& session, const OpenFile& file, const Json& params) {
  Json actions = list_actions(session, file, params);
  return session.client.has_action_literals ? std::move(actions) : as_commands(session.client, actions);
}

}  // namespace

void apply_edit(Session& session, Ticket ticket, const Json& params) {
  if (!session.client.applies_edits) throw Error("the editor takes no edits from the server");
  session.connection.request("workspace/applyEdit", params.at("arguments").at(0));
  session.connection.answer(ticket, nullptr);
}

void add_code_actions(Handlers& handlers, Json& capabilities, const Client& client) {
  handlers["textDocument/codeAction"] = when_analysed(actions_result);
  capabilities["codeActionProvider"] =
      client.has_action_literals ? Json{{"codeActionKinds", {kQuickFix, kRewrite, kFixAll}}} : Json(true);
}

}  // namespace clptx::lsp
