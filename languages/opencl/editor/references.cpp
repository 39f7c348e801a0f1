
#include <map>
#include <set>

#include "languages/opencl/analysis/parser.h"
#include "languages/opencl/editor/features.h"

namespace clptx::lang::opencl {
namespace {

constexpr std::string_view kReservedWords =
    "auto break case const continue default do else enum extern for goto if inline register restrict return signed "
    "sizeof static struct switch typedef union unsigned volatile while asm typeof";

Location location_of(const Span& span, const Unit& unit) {
  return {.path = unit.files[span.file].path, .span = {0, span.begin, span.end}};
}

bool has_word(std::string_view text, std::string_view name) {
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
  for (const SourceFile& file : program.unit.files) {
    if (!file.is_context) paths.insert(file.path);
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

class ProjectSearch : public NameSearch {
 public:
  ProjectSearch(Location name, std::string spelling) : name_(std::move(name)), spelling_(std::move(spelling)) {}

  [[nodiscard]] std::vector<Use> references(const SearchScope& scope, const GiveUp& give_up) const override;
  [[nodiscard]] std::vector<Location> rename(const SearchScope& scope, const std::string& new_name,
                                             const GiveUp& give_up) const override;

 private:
  /// Calls `visit` on each program that has the name, with the entities that are it. A builtin has none.
  using Visit = std::function<void(const Program&, const db::Database&, const std::vector<std::uint32_t>& entities)>;
  void search(const SearchScope& scope, const GiveUp& give_up, const Visit& visit) const;

  Location name_;
  std::string spelling_;
};

Program parse_for_search(ParseRequest& request) try { return parse_program(request); } catch (const Error& error) {
  throw Error("{}: this file was not checked: {}", request.path, error.what());
}

void ProjectSearch::search(const SearchScope& scope, const GiveUp& give_up, const Visit& visit) const {
  if (spelling_.empty()) return;
  std::set<Location> known{name_};
  std::set<std::string> covered;
  bool is_local = false;
  bool is_builtin = false;
  const auto search_file = [&](const std::string& path, std::string text) {
    ParseRequest request{.path = path,
                         .text = share_text(std::move(text)),
                         .configuration = scope.workspace->configuration_of(path),
                         .detail = compiler::Detail::all_names,
                         .options = {.unsaved = scope.open_files, .workspace = scope.workspace, .give_up = give_up}};
    const Program program = parse_for_search(request);
    const db::Database& database = request.configuration.database;
    const Unit& unit = program.unit;
    covered.merge(files_read_whole(program));
    const std::vector<std::uint32_t> entities = is_builtin ? std::vector<std::uint32_t>{} : entities_at(known, unit);
    if (path == name_.path) {
      is_builtin = entities.empty() && database.has(spelling_);
      is_local = !is_builtin &&
                 std::ranges::all_of(entities, [&](std::uint32_t i) { return unit.names.entities[i].scope.valid(); });
    }
    // Other files know the name by its declarations.
    for (const Occurrence& occurrence : unit.names.occurrences) {
      if (occurrence.role == Occurrence::Role::declaration && contains(entities, occurrence.entity))
        known.insert(location_of(occurrence.span, unit));
    }
    if (is_builtin || !entities.empty()) visit(program, database, entities);
  };

  search_file(name_.path, scope.text_of(name_.path));
  if (is_local) return;
  for (const std::string& path : scope.paths(source_extensions())) {
    if (give_up && give_up()) throw Error("the search was cancelled");
    if (path == name_.path || (covered.contains(path) && !path.ends_with(".cl"))) continue;
    if (std::string text = scope.text_of(path); has_word(text, spelling_)) search_file(path, std::move(text));
  }
}

std::vector<Use> ProjectSearch::references(const SearchScope& scope, const GiveUp& give_up) const {
  std::map<Location, bool> found;
  search(scope, give_up,
         [&](const Program& program, const db::Database& /*database*/, const std::vector<std::uint32_t>& entities) {
           const Unit& unit = program.unit;
           for (const Occurrence& occurrence : unit.names.occurrences) {
             if (contains(entities, occurrence.entity))
               found[location_of(occurrence.span, unit)] = occurrence.role == Occurrence::Role::declaration;
           }
           for (const Syntax& node : entities.empty() ? all_nodes(unit) : std::vector<Syntax>{}) {
             if (node.is_call(spelling_) && node->spelled.valid()) found[location_of(node->spelled, unit)] = false;
           }
         });
  std::vector<Use> uses;
  uses.reserve(found.size());
  for (const auto& [location, is_declaration] : found)
    uses.push_back({.location = location, .is_declaration = is_declaration});
  return uses;
}

std::vector<Location> ProjectSearch::rename(const SearchScope& scope, const std::string& new_name,
                                            const GiveUp& give_up) const {
  if (new_name.empty() || is_digit(new_name.front()) || !std::ranges::all_of(new_name, is_word_char) ||
      contains(split(kReservedWords), new_name)) {
    throw Error("'{}' is not a valid name", new_name);
  }
  std::set<Location> places;
  search(scope, give_up,
         [&](const Program& program, const db::Database& database, const std::vector<std::uint32_t>& entities) {
           const Unit& unit = program.unit;
           if (entities.empty()) throw Error("a builtin cannot be renamed");
           for (const std::uint32_t entity : entities)
             check_new_name(unit.names.entities[entity], new_name, unit, database);
           const auto& occurrences = unit.names.occurrences;
           for (const Occurrence& occurrence : occurrences) {
             if (!contains(entities, occurrence.entity)) continue;
             const std::string_view macro = program.sources.text(occurrence.span);
             if (occurrence.is_pasted)
               throw Error("the macro '{}' pastes this name together, so renaming cannot reach it", macro);
             for (const Occurrence& other :
                  std::ranges::equal_range(occurrences, occurrence.span, {}, &Occurrence::span)) {
               if (!other.is_pasted && !contains(entities, other.entity))
                 throw Error("a macro uses '{}' for another name too", macro);
             }
             places.insert(location_of(occurrence.span, unit));
           }
         });
  if (places.empty()) throw Error("there is nothing to rename here");
  return {places.begin(), places.end()};
}

}  // namespace

std::unique_ptr<NameSearch> search_for(Location name, std::string spelling) {
  return std::make_unique<ProjectSearch>(std::move(name), std::move(spelling));
}

}  // namespace clptx::lang::opencl
