// Requests that may read every file of the project, and so run off the main thread.

#include "languages/open_files.h"
#include "server/lsp/session.h"
#include "server/project/captured_builds.h"
#include "support/folder_walk.h"

namespace clptx::lsp {
namespace {

lang::SearchScope scope_around(const Session& session, const OpenFile* file) {
  lang::SearchScope scope{.folders = session.folders,
                          .open_files = session.scheduler.unsaved_texts(),
                          .workspace = project::make_workspace(session.scheduler.overrides())};
  for (const auto& [uri, open] : session.scheduler.files()) {
    if (std::ranges::count(scope.open_files, open.path, &SourceText::path) > 0)
      scope.workspace->cache<lang::OpenFiles>().set(open.path, open.document->text());
  }
  const auto holds_file = [&](const fs::path& folder) { return file->path.starts_with((folder / "").string()); };
  if (file != nullptr && std::ranges::none_of(scope.folders, holds_file))
    scope.neighbours = fs::path(file->path).parent_path();
  return scope;
}

/// Offsets mean nothing once a text that they were found in has changed.
bool fail_if_edited(Session& session, Ticket ticket, const lang::SearchScope& scope) {
  const bool is_edited = std::ranges::any_of(
      session.scheduler.unsaved_texts(), [&](const SourceText& now) { return scope.text_of(now.path) != now.text; });
  if (is_edited) session.connection.fail(ticket, ErrorCode::content_modified, "a document changed during the search");
  return is_edited;
}

/// Runs `find` on the search lane, and makes the answer of what it returns.
void search_project(Session& session, Ticket ticket, const OpenFile& file, const auto& find, const auto& present) {
  session.answer_from(session.search_lane, ticket,
                      [=, &session, scope = scope_around(session, &file)](const GiveUp& give_up) {
                        return [=, &session, found = find(scope, give_up)] {
                          return fail_if_edited(session, ticket, scope) ? Json() : present(found);
                        };
                      });
}

void find_references(Session& session, Ticket ticket, const Json& params) {
  const OpenFile& file = session.file(params);
  const std::uint32_t offset = session.places(file).offset(params.at("position"));
  const auto present = [&session, all = params.value(Json::json_pointer("/context/includeDeclaration"), true)](
                           const std::vector<lang::Use>& uses) {
    Locations locations = session.locations();
    Json list = Json::array();
    for (const lang::Use& use : uses) {
      if (project::is_captured_text(use.location.path)) continue;
      if (all || !use.is_declaration) list.push_back(locations(use.location));
    }
    return list;
  };
  const lang::RoutedQuery query = file.at(offset);
  if (const std::shared_ptr search = query.search()) {
    search_project(session, ticket, file, std::bind_front(&lang::NameSearch::references, search), present);
    return;
  }
  std::vector<lang::Use> uses;
  for (const lang::Mention& mention : query.mentions())
    uses.push_back({{file.path, mention.span}, mention.is_declaration});
  session.connection.answer(ticket, present(uses));
}

/// Any thread may call it.
void warn_of_unreadable_folders(Session& session, const lang::SearchScope& scope) {
  Strings causes;
  for (const fs::path& folder : scope.folders) {
    for (const auto& [path, error] : walk_folder(folder, [](const fs::path& /*file*/) { return false; }).unreadable)
      causes.push_back(fmt::format("{} ({})", path.string(), error.message()));
  }
  if (causes.empty()) return;
  session.inbox.post([&session, causes] { session.connection.warn("Rename could not search " + join(causes, ", ")); });
}

void rename_name(Session& session, Ticket ticket, const Json& params) {
  const OpenFile& file = session.file(params);
  const std::uint32_t offset = session.places(file).offset(params.at("position"));
  const auto new_name = params.at("newName").get<std::string>();
  const lang::RoutedQuery query = file.at(offset);
  const std::shared_ptr search = query.search();
  if (!search) {
    session.connection.answer(ticket, {{"changes", {{file.uri, session.places(file).edits(query.rename(new_name))}}}});
    return;
  }
  search_project(
      session, ticket, file,
      [&session, search, new_name](const lang::SearchScope& scope, const GiveUp& give_up) {
        std::vector<lang::Location> places = search->rename(scope, new_name, give_up);
        warn_of_unreadable_folders(session, scope);
        return places;
      },
      [&session, new_name](const std::vector<lang::Location>& places) {
        Locations locations = session.locations();
        Json edit;
        for (const lang::Location& place : places) {
          if (project::is_captured_text(place.path))
            throw Error(
                "this name is also in text that the host program adds to the kernel, which rename cannot change");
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
      found.push_back(
          {.name = item.name, .container = container, .kind = item.kind, .location = {path, item.name_span}});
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

void collect_from_files(const lang::Language& language, const lang::SearchScope& scope, const std::string& query,
                        const GiveUp& give_up, std::vector<FoundSymbol>& found) {
  constexpr std::size_t kEnough = 1000;
  for (const std::string& path : scope.paths(language.source_extensions)) {
    if (found.size() >= kEnough || give_up()) break;
    if (std::string text = scope.text_of(path); has_word_like(text, query))
      collect_symbols(language.open(path, share_text(std::move(text)))->outline(), query, path, "", found);
  }
}

/// Files that include each other are searched on disk too, and others only while they are open.
void find_symbols(Session& session, Ticket ticket, const Json& params) {
  const auto query = params.at("query").get<std::string>();
  std::vector<FoundSymbol> in_open_files;
  for (const auto& [uri, file] : session.scheduler.files()) {
    if (!file.document->language().has_includes())
      collect_symbols(file.document->outline(), query, file.path, "", in_open_files);
  }
  session.answer_from(
      session.search_lane, ticket,
      [&session, query, in_open_files, scope = scope_around(session, nullptr)](const GiveUp& give_up) {
        std::vector<FoundSymbol> found = in_open_files;
        for (const lang::Language* language : project::languages()) {
          if (language->has_includes()) collect_from_files(*language, scope, query, give_up, found);
        }
        std::ranges::stable_partition(found, [&](const FoundSymbol& symbol) { return symbol.name.starts_with(query); });
        return [&session, found] {
          Locations locations = session.locations();
          Json list = Json::array();
          for (const FoundSymbol& symbol : found)
            list.push_back({{"name", symbol.name},
                            {"kind", symbol_kind_number(symbol.kind, session.client.has_all_search_kinds)},
                            {"containerName", symbol.container},
                            {"location", locations(symbol.location)}});
          return list;
        };
      });
}

}  // namespace

void add_search_requests(Handlers& handlers, Json& capabilities, const Client& client) {
  handlers["textDocument/references"] = find_references;
  handlers["textDocument/rename"] = rename_name;
  handlers["workspace/symbol"] = find_symbols;
  capabilities.update({{"referencesProvider", true},
                       {"renameProvider", client.prepares_rename ? Json{{"prepareProvider", true}} : Json(true)},
                       {"workspaceSymbolProvider", true}});
}

}  // namespace clptx::lsp
