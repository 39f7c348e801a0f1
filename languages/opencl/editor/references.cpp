#include "languages/opencl/editor/references.h"

#include <map>
#include <set>

#include "languages/opencl/analysis/includers.h"

namespace clptx::lang::opencl {
namespace {

constexpr std::string_view kReservedWords =
    "auto break case const continue default do else enum extern for goto if inline register restrict return signed "
    "sizeof static struct switch typedef union unsigned volatile while asm typeof";

Location location_of(const Span& span, const Unit& unit) {
  return {.path = unit.files[span.file].path, .begin = span.begin, .end = span.end};
}

bool mentions(std::string_view text, std::string_view name) {
  for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    if (word_at(text, at) == name) return true;
  }
  return false;
}

/// The entities that are written at any of the places.
std::vector<std::uint32_t> entities_at(const std::set<Location>& places, const Unit& unit) {
  std::vector<std::uint32_t> entities;
  for (const Occurrence& occurrence : unit.names.occurrences) {
    if (!occurrence.is_pasted && places.contains(location_of(occurrence.span, unit)))
      add_once(entities, occurrence.entity);
  }
  return entities;
}

std::set<std::string> files_read_whole(const Program& program) {
  std::set<std::string> paths;
  for (std::uint32_t file = 0; file < program.unit.files.size(); ++file) {
    if (!program.is_borrowed(file)) paths.insert(program.unit.files[file].path);
  }
  return paths;
}

/// Whether two names of these kinds could be taken for one another.
bool share_names(const Entity& a, const Entity& b) {
  const auto space = [](const Entity& entity) {
    const bool is_tag = entity.kind == Entity::Kind::record || entity.kind == Entity::Kind::enumeration;
    return std::tuple(is_tag, entity.kind == Entity::Kind::label, entity.owner);
  };
  const bool overlap = !a.scope.valid() || !b.scope.valid() || a.scope.covers(b.scope) || b.scope.covers(a.scope);
  return a.kind == Entity::Kind::macro || b.kind == Entity::Kind::macro || (space(a) == space(b) && overlap);
}

void check_new_name(const Entity& entity, const std::string& name, const Unit& unit, const db::Database& database) {
  if (!entity.span.valid()) throw Error("'{}' is defined by a compiler flag", entity.name);
  if (const auto builtin = database.symbol(name)) {
    const bool is_called = std::ranges::any_of(all_nodes(unit), [&](const Syntax& node) { return node.is_call(name); });
    const bool may_shadow = entity.kind == Entity::Kind::field || (entity.scope.valid() && !is_called);
    if (builtin->kind != Symbol::Kind::function || !may_shadow) throw Error("'{}' is built into OpenCL C", name);
  }
  for (const Entity& other : unit.names.entities) {
    if (other.name == name && &other != &entity && share_names(entity, other))
      throw Error("'{}' is already in use: {}", name, other.declaration);
  }
}

}  // namespace

Strings Project::paths() const {
  Strings found;
  for (const fs::path& folder : folders) {
    if (std::error_code unreadable; !fs::is_directory(folder, unreadable)) continue;
    for (const fs::path& path : find_files(folder, project::is_source_or_header)) found.push_back(path);
  }
  std::error_code error;
  for (fs::directory_iterator entry(neighbours, error); !error && entry != fs::end(entry); entry.increment(error)) {
    if (project::is_source_or_header(entry->path())) found.push_back(entry->path());
  }
  std::ranges::stable_partition(found, [](const std::string& path) { return path.ends_with(".cl"); });
  Strings all;
  for (const SourceText& file : open_files) all.push_back(file.path);
  std::erase_if(found, [&](const std::string& path) { return contains(all, path); });
  append(all, std::move(found));
  return all;
}

void NameSearch::search(const Location& name, const Visit& visit) {
  const std::string spelling = project_.text_of(name.path).substr(name.begin, name.end - name.begin);
  project::SettingsLoader loader(project_.overrides);
  const auto includers = std::make_shared<Includers>(project_.overrides);
  std::set<Location> known{name};
  std::set<std::string> covered;
  bool is_local = false;
  bool is_builtin = false;
  const auto search_file = [&](const std::string& path, std::string text) {
    const project::Settings settings = loader.for_file(path);
    const Analysis analysis = analyse({.source = {.path = path, .text = std::move(text)},
                                       .unsaved = project_.open_files,
                                       .settings = settings,
                                       .detail = compiler::Detail::all_names,
                                       .includers = includers},
                                      compiler_, give_up_);
    if (analysis.failed) throw Error("{}: {}", path, analysis.findings.front().message);
    const Unit& unit = analysis.program.unit;
    covered.merge(files_read_whole(analysis.program));
    const std::vector<std::uint32_t> entities = is_builtin ? std::vector<std::uint32_t>{} : entities_at(known, unit);
    if (path == name.path) {
      is_builtin = entities.empty() && settings.database.has(spelling);
      is_local = !is_builtin &&
                 std::ranges::all_of(entities, [&](std::uint32_t i) { return unit.names.entities[i].scope.valid(); });
    }
    // Other files know the name by its declarations.
    for (const Occurrence& occurrence : unit.names.occurrences) {
      if (occurrence.role == Occurrence::Role::declaration && contains(entities, occurrence.entity))
        known.insert(location_of(occurrence.span, unit));
    }
    if (is_builtin || !entities.empty()) visit(analysis, settings, entities);
  };

  search_file(name.path, project_.text_of(name.path));
  if (is_local) return;
  for (const std::string& path : project_.paths()) {
    if (give_up_ && give_up_()) throw Error("the search was cancelled");
    if (path == name.path || (covered.contains(path) && !path.ends_with(".cl"))) continue;
    if (std::string text = project_.text_of(path); mentions(text, spelling)) search_file(path, std::move(text));
  }
}

std::vector<Use> NameSearch::references(const Location& name) {
  const std::string spelling = project_.text_of(name.path).substr(name.begin, name.end - name.begin);
  std::map<Location, bool> found;
  search(name, [&](const Analysis& analysis, const project::Settings& /*settings*/,
                   const std::vector<std::uint32_t>& entities) {
    const Unit& unit = analysis.program.unit;
    for (const Occurrence& occurrence : unit.names.occurrences) {
      if (contains(entities, occurrence.entity))
        found[location_of(occurrence.span, unit)] = occurrence.role == Occurrence::Role::declaration;
    }
    for (const Syntax& node : entities.empty() ? all_nodes(unit) : std::vector<Syntax>{}) {
      if (node.is_call(spelling) && node->spelled.valid()) found[location_of(node->spelled, unit)] = false;
    }
  });
  std::vector<Use> uses;
  uses.reserve(found.size());
  for (const auto& [location, is_declaration] : found)
    uses.push_back({.location = location, .is_declaration = is_declaration});
  return uses;
}

std::vector<Location> NameSearch::rename(const Location& name, const std::string& new_name) {
  if (new_name.empty() || is_digit(new_name.front()) || !std::ranges::all_of(new_name, is_word_char) ||
      contains(split(kReservedWords), new_name)) {
    throw Error("'{}' is not a valid name", new_name);
  }
  std::set<Location> places;
  search(name, [&](const Analysis& analysis, const project::Settings& settings,
                   const std::vector<std::uint32_t>& entities) {
    const Unit& unit = analysis.program.unit;
    if (entities.empty()) throw Error("a builtin cannot be renamed");
    for (const std::uint32_t entity : entities)
      check_new_name(unit.names.entities[entity], new_name, unit, settings.database);
    const auto& occurrences = unit.names.occurrences;
    for (const Occurrence& occurrence : occurrences) {
      if (!contains(entities, occurrence.entity)) continue;
      const std::string_view macro = analysis.program.sources.text(occurrence.span);
      if (occurrence.is_pasted)
        throw Error("the macro '{}' pastes this name together, so renaming cannot reach it", macro);
      for (const Occurrence& other : std::ranges::equal_range(occurrences, occurrence.span, {}, &Occurrence::span)) {
        if (!other.is_pasted && !contains(entities, other.entity))
          throw Error("a macro uses '{}' for another name too", macro);
      }
      places.insert(location_of(occurrence.span, unit));
    }
  });
  if (places.empty()) throw Error("there is nothing to rename here");
  return {places.begin(), places.end()};
}

}  // namespace clptx::lang::opencl
