// Requests about the place of the cursor. They are answered at once if an analysis would add little or is slow to come.

#include "docgen/article/article.h"
#include "server/lsp/session.h"
#include "server/project/captured_builds.h"

namespace clptx::lsp {
namespace {

struct Cursor {
  Session& session;
  const OpenFile& file;

  std::uint32_t offset;
  lang::RoutedQuery query;

  [[nodiscard]] Places places() const { return session.places(file); }
};

/// Query::trigger. While signature help is open, the editor asks again whatever is typed.
char trigger_of(const Json& params) {
  const Json context = params.value("context", Json());
  if (!context.is_object() || context.value("isRetrigger", false) ||
      !context.value("triggerCharacter", Json()).is_string())
    return 0;
  return context["triggerCharacter"].get_ref<const std::string&>()[0];
}

Handler at_cursor(Json (*answer)(const Cursor&), bool is_typing = false) {
  return [answer, is_typing](Session& session, Ticket ticket, const Json& params) {
    using std::chrono::milliseconds;
    // In the order of Need, and counted from the last change.
    constexpr std::array kLongestWait{milliseconds(0), milliseconds(250), milliseconds(5000)};
    const OpenFile& file = session.file(params);
    const std::uint32_t offset = session.places(file).offset(params.at("position"));
    const lang::Need need = file.is_analysed ? lang::Need::nothing : file.at(offset).need(is_typing);
    session.after_analysis(ticket, file, file.changed_at + kLongestWait.at(static_cast<std::size_t>(need)),
                           [&session, answer, ticket, offset, trigger = trigger_of(params)](const OpenFile& ready) {
                             session.connection.answer(ticket,
                                                       answer({session, ready, offset, ready.at(offset, trigger)}));
                           });
  };
}

Json hover_result(const Cursor& cursor) {
  auto found = cursor.query.hover();
  if (!found) return nullptr;
  append(found->blocks, measurements_of(cursor.query.subject()));
  return {{"contents", Session::markup(found->blocks, cursor.session.client.hover_in_markdown)},
          {"range", cursor.places().range(found->span)}};
}

Json completion_result(const Cursor& cursor) {
  // In the order of Completion::Kind.
  constexpr std::array kKindNumbers{3, 6, 5, 7, 21, 14, 9, 17, 19};
  constexpr std::array kFirstKindNumbers{3, 6, 5, 7, 12, 14, 9, 17, 17};
  const auto& kinds = cursor.session.client.has_all_completion_kinds ? kKindNumbers : kFirstKindNumbers;
  lang::Completions found = cursor.query.complete();

  cursor.session.completed_in = cursor.file.settings.database;
  const std::string_view text = cursor.file.document->source();
  const bool replaces_word =
      word_at(text, cursor.offset).data() == text.data() + found.replaces.begin && found.replaces.end == cursor.offset;
  const Json range = cursor.places().range(found.replaces);
  Json::array_t items;
  items.reserve(found.items.size());
  for (lang::Completion& completion : found.items) {
    Json::object_t item;
    if (!replaces_word || !std::ranges::all_of(completion.label, is_word_char))
      item["textEdit"] = {{"range", range}, {"newText", completion.label}};
    item["label"] = std::move(completion.label);
    item["kind"] = kinds.at(static_cast<std::size_t>(completion.kind));
    item["sortText"] = fmt::format("{:05}", items.size());
    if (!completion.detail.empty()) item["detail"] = std::move(completion.detail);
    if (!completion.documentation.empty()) item["documentation"] = std::move(completion.documentation);
    if (completion.is_builtin) item["data"] = "builtin";
    items.emplace_back(std::move(item));
  }
  return {{"isIncomplete", found.is_partial}, {"items", std::move(items)}};
}

void resolve_completion(Session& session, Ticket ticket, const Json& params) {
  Json item = params;
  const auto symbol = item.value("data", Json()) == "builtin"
                          ? session.completed_in.symbol(item.at("label").get<std::string>())
                          : std::nullopt;
  if (symbol)
    item["documentation"] = Session::markup(article::symbol_hover(session.completed_in, *symbol, nullptr, std::nullopt),
                                            session.client.documentation_in_markdown);
  session.connection.answer(ticket, std::move(item));
}

Json signature_of(const lang::SignatureChoice& choice, const Client& client) {
  const LineIndex label(replace_all(choice.label, "\n", " "));
  const Places places(label, client.unit);
  Json parameters = Json::array();
  for (const lang::SignatureChoice::Parameter& parameter : choice.parameters) {
    const Json place =
        client.has_label_offsets
            ? Json::array({places.position_of(parameter.begin).column, places.position_of(parameter.end).column})
            : Json(label.text().substr(parameter.begin, parameter.end - parameter.begin));
    parameters.push_back({{"label", place}, {"documentation", parameter.documentation}});
  }
  return {{"label", label.text()}, {"documentation", choice.documentation}, {"parameters", std::move(parameters)}};
}

Json signature_result(const Cursor& cursor) {
  const auto help = cursor.query.signature_help();
  if (!help) return nullptr;
  Json signatures = Json::array();
  for (const lang::SignatureChoice& choice : help->choices)
    signatures.push_back(signature_of(choice, cursor.session.client));
  return {{"signatures", std::move(signatures)}, {"activeSignature", 0}, {"activeParameter", help->argument}};
}

Json definition_result(const Cursor& cursor) {
  Locations locations = cursor.session.locations();
  Json found = Json::array();
  for (const auto& [path, span] : cursor.query.definitions()) {
    if (!project::is_captured_text(path)) found.push_back(locations({path.empty() ? cursor.file.path : path, span}));
  }
  return found;
}

Json highlight_result(const Cursor& cursor) {
  Json found = Json::array();
  for (const lang::Mention& highlight : cursor.query.mentions())
    found.push_back({{"range", cursor.places().range(highlight.span)}, {"kind", highlight.is_write ? 3 : 2}});
  return found;
}

Json renamable_result(const Cursor& cursor) {
  const auto name = cursor.query.name();
  return name ? cursor.places().range(*name) : Json();
}

}  // namespace

void add_cursor_requests(Handlers& handlers, Json& capabilities) {
  handlers["textDocument/hover"] = at_cursor(hover_result);
  handlers["textDocument/completion"] = at_cursor(completion_result, true);
  handlers["completionItem/resolve"] = resolve_completion;
  handlers["textDocument/signatureHelp"] = at_cursor(signature_result, true);
  handlers["textDocument/definition"] = at_cursor(definition_result);
  handlers["textDocument/documentHighlight"] = at_cursor(highlight_result);
  handlers["textDocument/prepareRename"] = at_cursor(renamable_result);
  capabilities.update(
      {{"hoverProvider", true},
       {"completionProvider", {{"resolveProvider", true}, {"triggerCharacters", split(". > # \" / % @")}}},
       {"signatureHelpProvider", {{"triggerCharacters", Strings{"(", ",", " "}}}},
       {"definitionProvider", true},
       {"documentHighlightProvider", true}});
}

}  // namespace clptx::lsp
