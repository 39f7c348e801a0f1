// Requests about a whole document, or a range of it.

#include "languages/regions.h"
#include "server/lsp/session.h"

namespace clptx::lsp {
namespace {

/// In the order of NameKind, and then the type of inactive code.
constexpr std::string_view kTokenTypes =
    "function variable parameter property type struct enum enumMember macro label comment";
constexpr std::string_view kTokenModifiers = "declaration readonly defaultLibrary";

Handler at_once(Json (*answer)(Session&, const OpenFile&)) {
  return [answer](Session& session, Ticket ticket, const Json& params) {
    session.connection.answer(ticket, answer(session, session.file(params)));
  };
}

void add_symbols(const Session& session, const OpenFile& file, const std::vector<lang::OutlineItem>& items,
                 const std::string& container, Json& list) {
  const Places places = session.places(file);
  for (const lang::OutlineItem& item : items) {
    Json symbol{{"name", item.name}, {"kind", symbol_kind_number(item.kind, session.client.has_all_outline_kinds)}};
    if (session.client.has_nested_symbols) {
      symbol.update({{"detail", item.detail},
                     {"range", places.range(item.extent)},
                     {"selectionRange", places.range(item.name_span)},
                     {"children", Json::array()}});
      add_symbols(session, file, item.children, item.name, symbol["children"]);
      list.push_back(std::move(symbol));
    } else {
      symbol.update(
          {{"location", {{"uri", file.uri}, {"range", places.range(item.extent)}}}, {"containerName", container}});
      list.push_back(std::move(symbol));
      add_symbols(session, file, item.children, item.name, list);
    }
  }
}

Json outline_result(Session& session, const OpenFile& file) {
  Json list = Json::array();
  add_symbols(session, file, file.document->outline(), "", list);
  return list;
}

Json folding_result(Session& /*session*/, const OpenFile& file) {
  Json list = Json::array();
  for (const lang::Fold& fold : file.document->folds()) {
    list.push_back({{"startLine", fold.first_line}, {"endLine", fold.last_line}});
    if (fold.is_comment) list.back()["kind"] = "comment";
  }
  return list;
}

Json tokens_result(Session& session, const OpenFile& file, const Json& /*params*/) {
  const Places places = session.places(file);
  const std::size_t inactive = split(kTokenTypes).size() - 1;
  std::vector<std::size_t> numbers;
  Position last;
  for (const lang::SemanticToken& token : file.document->semantic_tokens(file.query())) {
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

Json inlay_result(Session& session, const OpenFile& file, const Json& params) {
  const Places places = session.places(file);
  Json list = Json::array();
  for (const lang::InlayHint& hint :
       lang::all_inlay_hints(*file.document, file.query(), places.span(params.at("range")))) {
    list.push_back({{"position", places.position(hint.offset)},
                    {"label", hint.label},
                    {"tooltip", hint.explanation},
                    {"paddingRight", !hint.is_insertable}});
    if (hint.is_insertable)
      list.back()["textEdits"] = places.edits({{.span = {0, hint.offset, hint.offset}, .text = hint.label}});
  }
  return list;
}

void format_document(Session& session, Ticket ticket, const Json& params) {
  const OpenFile& file = session.file(params);
  const Span whole{0, 0, static_cast<std::uint32_t>(file.document->source().size())};
  const lang::FormatOptions options{
      .range = params.contains("range") ? session.places(file).span(params["range"]) : whole,
      .indent = std::clamp(params.value(Json::json_pointer("/options/tabSize"), 2U), 1U, 16U),
      .use_tabs = !params.value(Json::json_pointer("/options/insertSpaces"), true)};
  const std::shared_ptr twin = file.document->language().open(file.path, file.document->text());
  session.answer_from(session.search_lane, ticket, [twin, options, unit = session.client.unit](const GiveUp& give_up) {
    const auto edits = twin->format(options, give_up);
    return [answer = edits ? Places(*twin->text(), unit).edits(*edits) : Json()] { return answer; };
  });
}

}  // namespace

void add_document_requests(Handlers& handlers, Json& capabilities) {
  handlers["textDocument/documentSymbol"] = at_once(outline_result);
  handlers["textDocument/foldingRange"] = at_once(folding_result);
  handlers["textDocument/semanticTokens/full"] = when_analysed(tokens_result);
  handlers["textDocument/inlayHint"] = when_analysed(inlay_result);

  handlers["textDocument/formatting"] = format_document;
  handlers["textDocument/rangeFormatting"] = format_document;
  const Json legend{{"tokenTypes", split(kTokenTypes)}, {"tokenModifiers", split(kTokenModifiers)}};
  capabilities.update({{"documentSymbolProvider", true},
                       {"foldingRangeProvider", true},
                       {"semanticTokensProvider", {{"legend", legend}, {"full", true}}},
                       {"inlayHintProvider", true},

                       {"documentFormattingProvider", true},
                       {"documentRangeFormattingProvider", true}});
}

}  // namespace clptx::lsp
