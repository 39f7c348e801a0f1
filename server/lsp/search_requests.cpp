// Requests that may read every file of the project, and so run off the main thread.

#include "server/lsp/session.h"

namespace clptx::lsp {
namespace {

lang::opencl::Project project_around(const Session& session, const Document* document) {
  lang::opencl::Project project{.folders = session.folders,
                                .open_files = session.scheduler.unsaved_texts(),
                                .overrides = session.scheduler.overrides()};
  const auto holds_document = [&](const fs::path& folder) {
    return document->path.starts_with((folder / "").string());
  };
  if (document != nullptr && std::ranges::none_of(project.folders, holds_document))
    project.neighbours = fs::path(document->path).parent_path();
  return project;
}

lang::Location word_location(const Document& document, std::uint32_t offset) {
  const Span word = word_span(document.text->lines().text(), offset);
  return {.path = document.path, .begin = word.begin, .end = word.end};
}

/// Offsets mean nothing once a text that they were found in has changed.
bool fail_if_edited(Session& session, Ticket ticket, const lang::opencl::Project& project) {
  const bool is_edited = std::ranges::any_of(
      session.scheduler.unsaved_texts(), [&](const SourceText& now) { return project.text_of(now.path) != now.text; });
  if (is_edited) session.connection.fail(ticket, ErrorCode::content_modified, "a document changed during the search");
  return is_edited;
}

/// Runs `find` on the search lane, and makes the answer of what it returns.
void search_project(Session& session, Ticket ticket, const Document& document, const auto& find, const auto& present) {
  session.answer_from(session.search_lane, ticket,
                      [=, &session, project = project_around(session, &document)](lang::compiler::Compiler& compiler,
                                                                                  const GiveUp& give_up) {
                        lang::opencl::NameSearch search(project, compiler, give_up);
                        return [=, &session, found = find(search)] {
                          return fail_if_edited(session, ticket, project) ? Json() : present(found);
                        };
                      });
}

void find_references(Session& session, Ticket ticket, const Json& params) {
  const Document& document = session.document(params);
  const std::uint32_t offset = session.places(document).offset(params.at("position"));
  const auto present = [&session, all = params.value(Json::json_pointer("/context/includeDeclaration"), true)](
                           const std::vector<lang::Use>& uses) {
    Locations locations = session.locations();
    Json list = Json::array();
    for (const lang::Use& use : uses) {
      if (all || !use.is_declaration) list.push_back(locations(use.location));
    }
    return list;
  };
  const lang::Location name = word_location(document, offset);
  if (const auto uses = document.text->references(document.surroundings(), offset); uses || name.begin == name.end) {
    session.connection.answer(ticket, present(uses.value_or(std::vector<lang::Use>{})));
  } else {
    search_project(
        session, ticket, document, [name](lang::opencl::NameSearch& search) { return search.references(name); },
        present);
  }
}

void rename_name(Session& session, Ticket ticket, const Json& params) {
  const Document& document = session.document(params);
  const std::uint32_t offset = session.places(document).offset(params.at("position"));
  const auto new_name = params.at("newName").get<std::string>();
  if (const auto edits = document.text->rename(document.surroundings(), offset, new_name)) {
    session.connection.answer(ticket, {{"changes", {{document.uri, session.places(document).edits(*edits)}}}});
    return;
  }
  search_project(
      session, ticket, document,
      [name = word_location(document, offset), new_name](lang::opencl::NameSearch& search) {
        return search.rename(name, new_name);
      },
      [&session, new_name](const std::vector<lang::Location>& places) {
        Locations locations = session.locations();
        Json edit;
        for (const lang::Location& place : places) {
          Json location = locations(place);
          edit["changes"][location["uri"].get<std::string>()].push_back(
              {{"range", location["range"]}, {"newText", new_name}});
        }
        return edit;
      });
}

struct FoundSymbol {
  std::string name;
  std::string container;
  lang::NameKind kind;
  lang::Location location;
};

void collect_symbols(const std::vector<lang::OutlineItem>& items, const std::string& query, const std::string& path,
                     const std::string& container, std::vector<FoundSymbol>& found) {
  for (const lang::OutlineItem& item : items) {
    if (lang::matches_loosely(query, item.name))
      found.push_back({.name = item.name,
                       .container = container,
                       .kind = item.kind,
                       .location = {.path = path, .begin = item.name_span.begin, .end = item.name_span.end}});
    collect_symbols(item.children, query, path, item.name, found);
  }
}

bool has_word_like(std::string_view text, const std::string& query) {
  for (const auto* next = text.begin(); next != text.end();) {
    const auto* word = std::find_if(next, text.end(), is_word_char);
    next = std::find_if_not(word, text.end(), is_word_char);
    if (lang::matches_loosely(query, {word, next})) return true;
  }
  return false;
}

void find_symbols(Session& session, Ticket ticket, const Json& params) {
  const auto query = params.at("query").get<std::string>();
  std::vector<FoundSymbol> in_ptx;
  for (const auto& [uri, document] : session.scheduler.documents()) {
    if (document.language == project::SourceLanguage::ptx)
      collect_symbols(document.text->outline(), query, document.path, "", in_ptx);
  }
  session.answer_from(
      session.search_lane, ticket,
      [&session, query, in_ptx, project = project_around(session, nullptr)](lang::compiler::Compiler& /*compiler*/,
                                                                            const GiveUp& give_up) {
        constexpr std::size_t kEnough = 1000;
        std::vector<FoundSymbol> found = in_ptx;
        for (const std::string& path : project.paths()) {
          if (found.size() >= kEnough || give_up()) break;
          if (std::string text = project.text_of(path); has_word_like(text, query))
            collect_symbols(lang::opencl::outline(lang::opencl::Buffer(std::move(text))), query, path, "", found);
        }
        std::ranges::stable_partition(found, [&](const FoundSymbol& symbol) { return symbol.name.starts_with(query); });
        return [&session, found] {
          Locations locations = session.locations();
          Json list = Json::array();
          for (const FoundSymbol& symbol : found)
            list.push_back({{"name", symbol.name},
                            {"kind", symbol_kind_number(symbol.kind)},
                            {"containerName", symbol.container},
                            {"location", locations(symbol.location)}});
          return list;
        };
      });
}

}  // namespace

void add_search_requests(Handlers& handlers, Json& capabilities) {
  handlers["textDocument/references"] = find_references;
  handlers["textDocument/rename"] = rename_name;
  handlers["workspace/symbol"] = find_symbols;
  capabilities.update({{"referencesProvider", true},
                       {"renameProvider", {{"prepareProvider", true}}},
                       {"workspaceSymbolProvider", true}});
}

}  // namespace clptx::lsp
