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

Json actions_result(Session& session, const OpenFile& file, const Json& params) {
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

  auto touched =
      std::views::filter(file.analysis->findings, [&](const Finding& one) { return touches(one.span, selection); });
  for (const Finding& finding : touched) {
    for (const Fix& fix : finding.fixes) offer(kQuickFix, fix, &finding, fix.safe || finding.fixes.size() == 1);
    if (!finding.flag.empty() && is_wanted(kQuickFix)) list.push_back(settings_action(session, file, finding));
  }
  for (const Finding& finding : touched) {
    // Silencing an error would only hide it until the driver reports it.
    if (finding.severity == Severity::error) continue;
    if (const auto edit = project::suppression_edit(finding, *file.analysis, file.document->language().line_comment))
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

}  // namespace

void add_code_actions(Handlers& handlers, Json& capabilities) {
  handlers["textDocument/codeAction"] = when_analysed(actions_result);
  capabilities["codeActionProvider"]["codeActionKinds"] = {kQuickFix, kRewrite, kFixAll};
}

}  // namespace clptx::lsp
