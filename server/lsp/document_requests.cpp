// Requests about a whole document, or a range of it.

#include "server/lsp/commands.h"
#include "server/lsp/diagnostics.h"
#include "server/lsp/session.h"

namespace clptx::lsp {
namespace {

/// In the order of Entity::Kind, and then the type of inactive code.
constexpr std::string_view kTokenTypes =
    "function variable parameter property type struct enum enumMember macro label comment";
constexpr std::string_view kTokenModifiers = "declaration readonly defaultLibrary";

Handler at_once(Json (*answer)(Session&, const Document&)) {
  return [answer](Session& session, Ticket ticket, const Json& params) {
    session.connection.answer(ticket, answer(session, session.document(params)));
  };
}

void add_symbols(const Session& session, const Document& document, const std::vector<lang::OutlineItem>& items,
                 const std::string& container, Json& list) {
  const Places places = session.places(document);
  for (const lang::OutlineItem& item : items) {
    Json symbol{{"name", item.name}, {"kind", symbol_kind_number(item.kind)}};
    if (session.client.has_nested_symbols) {
      symbol.update({{"detail", item.detail},
                     {"range", places.range(item.extent)},
                     {"selectionRange", places.range(item.name_span)},
                     {"children", Json::array()}});
      add_symbols(session, document, item.children, item.name, symbol["children"]);
      list.push_back(std::move(symbol));
    } else {
      symbol.update(
          {{"location", {{"uri", document.uri}, {"range", places.range(item.extent)}}}, {"containerName", container}});
      list.push_back(std::move(symbol));
      add_symbols(session, document, item.children, item.name, list);
    }
  }
}

Json outline_result(Session& session, const Document& document) {
  Json list = Json::array();
  add_symbols(session, document, document.text->outline(), "", list);
  return list;
}

Json folding_result(Session& /*session*/, const Document& document) {
  Json list = Json::array();
  for (const lang::Fold& fold : document.text->folds()) {
    list.push_back({{"startLine", fold.first_line}, {"endLine", fold.last_line}});
    if (fold.is_comment) list.back()["kind"] = "comment";
  }
  return list;
}

Json tokens_result(Session& session, const Document& document, const Json& /*params*/) {
  const Places places = session.places(document);
  const std::size_t inactive = split(kTokenTypes).size() - 1;
  std::vector<std::size_t> numbers;
  Position last;
  for (const lang::SemanticToken& token : document.text->semantic_tokens(document.surroundings())) {
    const Position begin = places.position_of(token.span.begin);
    // A kernel shows as a function.
    const std::size_t type =
        token.is_inactive ? inactive : std::max<std::size_t>(static_cast<std::size_t>(token.kind), 1) - 1;
    append(numbers, {begin.line - last.line, begin.column - (begin.line == last.line ? last.column : 0),
                     places.position_of(token.span.end).column - begin.column, type,
                     (token.is_declaration ? 1U : 0U) | (token.is_read_only ? 2U : 0U) | (token.is_builtin ? 4U : 0U)});
    last = begin;
  }
  return {{"data", numbers}};
}

Json inlay_result(Session& session, const Document& document, const Json& params) {
  const Places places = session.places(document);
  Json list = Json::array();
  for (const lang::InlayHint& hint :
       document.text->inlay_hints(document.surroundings(), places.span(params.at("range")))) {
    list.push_back({{"position", places.position(hint.offset)},
                    {"label", hint.label},
                    {"tooltip", hint.explanation},
                    {"paddingRight", !hint.is_insertable}});
    if (hint.is_insertable)
      list.back()["textEdits"] = places.edits({{.span = {0, hint.offset, hint.offset}, .text = hint.label}});
  }
  return list;
}

Json actions_result(Session& session, const Document& document, const Json& params) {
  // In the order of Action::Kind.
  constexpr std::array kKindNames{"quickfix", "refactor.rewrite", "source.fixAll.clptx"};
  const Places places = session.places(document);
  const Span selection = places.span(params.at("range"));
  const Json only = params.value(Json::json_pointer("/context/only"), Json());
  const auto is_wanted = [&](const std::string& kind) {
    if (!only.is_array()) return !kind.starts_with("source.");
    return std::ranges::any_of(only.get<Strings>(), [&](const std::string& asked) {
      return asked.empty() || (kind + ".").starts_with(asked + ".");
    });
  };
  std::vector<lang::Action> actions = lang::opencl::finding_actions(*document.analysis, selection);
  append(actions, document.text->rewrites(document.surroundings(), selection.begin));
  if (auto all = is_wanted(kKindNames.back()) ? lang::opencl::all_safe_fixes(*document.analysis) : std::nullopt)
    actions.push_back(std::move(*all));
  Json list = Json::array();
  for (const lang::Action& action : actions) {
    const std::string kind = kKindNames.at(static_cast<std::size_t>(action.kind));
    if (!is_wanted(kind)) continue;
    list.push_back({{"title", action.title}, {"kind", kind}, {"isPreferred", action.is_preferred}});
    list.back()["edit"]["changes"][document.uri] = places.edits(action.edits);
    if (action.finding != nullptr)
      list.back()["diagnostics"].push_back(diagnostic_of(session, document, *action.finding));
  }
  if (is_wanted("")) std::ranges::move(device_actions(session, document, selection), std::back_inserter(list));
  return list;
}

void format_document(Session& session, Ticket ticket, const Json& params) {
  const Document& document = session.document(params);
  if (document.language != project::SourceLanguage::opencl) {
    session.connection.answer(ticket, nullptr);
    return;
  }
  const LineIndex& lines = document.text->lines();
  const lang::compiler::FormatJob job{
      .source = {.path = document.path, .text = lines.text()},
      .range = params.contains("range") ? session.places(document).span(params["range"])
                                        : Span{0, 0, static_cast<std::uint32_t>(lines.text().size())},
      .indent = std::clamp(params.value(Json::json_pointer("/options/tabSize"), 2U), 1U, 16U),
      .use_tabs = !params.value(Json::json_pointer("/options/insertSpaces"), true)};
  session.answer_from(session.search_lane, ticket,
                      [job, unit = session.client.unit](lang::compiler::Compiler& compiler, const GiveUp& give_up) {
                        const LineIndex formatted(job.source.text);
                        return [edits = Places(formatted, unit).edits(compiler.format(job, {.give_up = give_up}))] {
                          return edits;
                        };
                      });
}

}  // namespace

void add_document_requests(Handlers& handlers, Json& capabilities) {
  handlers["textDocument/documentSymbol"] = at_once(outline_result);
  handlers["textDocument/foldingRange"] = at_once(folding_result);
  handlers["textDocument/semanticTokens/full"] = when_analysed(tokens_result);
  handlers["textDocument/inlayHint"] = when_analysed(inlay_result);
  handlers["textDocument/codeAction"] = when_analysed(actions_result);
  handlers["textDocument/formatting"] = format_document;
  handlers["textDocument/rangeFormatting"] = format_document;
  const Json legend{{"tokenTypes", split(kTokenTypes)}, {"tokenModifiers", split(kTokenModifiers)}};
  capabilities.update(
      {{"documentSymbolProvider", true},
       {"foldingRangeProvider", true},
       {"semanticTokensProvider", {{"legend", legend}, {"full", true}}},
       {"inlayHintProvider", true},
       {"codeActionProvider", {{"codeActionKinds", split("quickfix refactor.rewrite source.fixAll.clptx")}}},
       {"documentFormattingProvider", true},
       {"documentRangeFormattingProvider", true}});
}

}  // namespace clptx::lsp
