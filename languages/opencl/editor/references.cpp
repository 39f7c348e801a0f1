
#include <ranges>

#include <locale>

#include <set>

#include "languages/opencl/analysis/parser.h"
#include "languages/opencl/editor/features.h"
#include "languages/opencl/editor/name_census.h"

namespace clptx::lang::opencl {
namespace {

/// Letters of any script count, as they do for Clang.
bool is_identifier(const std::string& name) {
  if (name.empty() || is_digit(name.front()) || printable(name) != name) return false;
  return std::ranges::all_of(fs::path(name).u32string(), [](char32_t c) {
    return c < 0x80 ? is_word_char(static_cast<char>(c))
                    : std::isalpha(static_cast<wchar_t>(c), std::locale("C.UTF-8"));
  });
}

constexpr std::string_view kReservedWords =
    "auto break case const continue default do else enum extern for goto if inline register restrict return signed "
    "sizeof static struct switch typedef union unsigned volatile while asm typeof";

bool has_word(std::string_view text, std::string_view name) {
  for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    if (word_at(text, at) == name) return true;
  }
  return false;
}

/// The entities that are written at any of the places.
std::vector<std::uint32_t> entities_at(const std::set<Location>& places, std::string_view spelling, const Unit& unit) {
  std::vector<std::uint32_t> entities;
  for (const Occurrence& occurrence : unit.names.occurrences) {
    if (!occurrence.is_pasted && unit.names.entities[occurrence.entity].name == spelling &&
        places.contains(real_location(occurrence.span, unit)))
      add_once(entities, occurrence.entity);
  }
  return entities;
}

/// Other files know a name by its declarations, and other builds by its uses too.
std::set<Location> telling_places(const std::vector<std::uint32_t>& entities, const Unit& unit) {
  std::set<Location> places;
  for (const Occurrence& occurrence : unit.names.occurrences) {
    const bool is_telling = occurrence.role == Occurrence::Role::declaration ||
                            (occurrence.span.file == 0 && occurrence.site == occurrence.span.begin);
    if (is_telling && contains(entities, occurrence.entity)) places.insert(real_location(occurrence.span, unit));
  }
  return places;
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

/// With `#ifndef N` and `#define N 8`, the host's -DN would no longer count.
void check_not_from_host(const Entity& entity, const Program& program, Workspace& workspace) {
  if (entity.kind != Entity::Kind::macro) return;
  const auto supplier =
      workspace.cache<ProjectIndex>().supplier_of(entity.name, program.sources.path(0), ProjectIndex::Reach::project);
  if (supplier && supplier->kind == Supplier::Kind::option)
    throw Error("{} defines '{}' with -D, so the host program would have to change too", supplier->place.path,
                entity.name);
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
  [[nodiscard]] NameCensus search(const SearchScope& scope, const GiveUp& give_up, const Visit& visit) const;

  Location name_;
  std::string spelling_;
};

Program parse_for_search(ParseRequest request) try { return parse_program(request); } catch (const Error& error) {
  throw Error("{}: this file was not checked: {}", request.path, error.what());
}

std::string real_path(const std::string& path) { return real_location({.file = 0}, {.files = {{.path = path}}}).path; }

/// An open file keeps the name that the editor has for it.
Location as_opened(Location place, const SearchScope& scope) {
  for (const SourceText& file : scope.open_files) {
    if (real_path(file.path) == place.path) return {.path = file.path, .span = place.span};
  }
  return place;
}

/// The open files, each also under the paths by which a program has reached it through a symbolic link.
bool add_aliases(const Program& program, std::vector<SourceText>& unsaved) {
  const std::size_t count = unsaved.size();
  for (const SourceFile& file : program.unit.files) {
    if (std::ranges::count(unsaved, file.path, &SourceText::path) > 0) continue;
    const auto same =
        std::ranges::find(unsaved, real_path(file.path), [](const SourceText& open) { return real_path(open.path); });
    if (same != unsaved.end() && same->text != current_text(file.path))
      unsaved.push_back({.path = file.path, .text = same->text});
  }
  return unsaved.size() > count;
}

NameCensus ProjectSearch::search(const SearchScope& scope, const GiveUp& give_up, const Visit& visit) const {
  // What the others would resolve is still accounted for, as code that is not compiled.
  constexpr std::size_t kMostConfigurations = 16;
  NameCensus census(spelling_);
  if (spelling_.empty()) return census;
  std::set<Location> known{{.path = real_path(name_.path), .span = name_.span}};
  std::set<std::string> covered;
  std::vector<SourceText> unsaved = scope.open_files;
  bool is_local = false;
  bool is_builtin = false;
  bool is_found = false;
  const auto search_build = [&](const std::string& path, const SharedText& text, const Configuration& configuration) {
    const auto parse = [&] {
      return parse_for_search({.path = path,
                               .text = text,
                               .configuration = configuration,
                               .detail = compiler::Detail::all_names,
                               .options = {.unsaved = unsaved, .workspace = scope.workspace, .give_up = give_up}});
    };
    Program program = parse();
    if (add_aliases(program, unsaved)) program = parse();
    const db::Database& database = configuration.database;
    const Unit& unit = program.unit;
    covered.merge(files_read_whole(program));
    const std::vector<std::uint32_t> entities =
        is_builtin ? std::vector<std::uint32_t>{} : entities_at(known, spelling_, unit);
    if (path == name_.path && !is_found) {
      is_found = !entities.empty();
      is_builtin = !is_found && database.has(spelling_);
      is_local = is_found &&
                 std::ranges::all_of(entities, [&](std::uint32_t i) { return unit.names.entities[i].scope.valid(); });
    }
    known.merge(telling_places(entities, unit));
    if (is_found) census.add(program, entities);
    if (is_builtin || !entities.empty()) visit(program, database, entities);
  };
  const auto search_file = [&](const std::string& path, std::string text) {
    const SharedText shared = share_text(std::move(text));
    const std::vector<Configuration> configurations = scope.workspace->configurations_of(path);
    for (const Configuration& configuration : configurations | std::views::take(kMostConfigurations))
      search_build(path, shared, configuration);
  };

  search_file(name_.path, scope.text_of(name_.path));
  if (is_local || (!is_found && !is_builtin)) return census;
  for (const std::string& path : scope.paths(source_extensions())) {
    if (give_up && give_up()) throw Error("the search was cancelled");
    if (path == name_.path || (covered.contains(path) && !path.ends_with(".cl"))) continue;
    if (std::string text = scope.text_of(path); has_word(text, spelling_)) search_file(path, std::move(text));
  }
  return census;
}

std::vector<Use> ProjectSearch::references(const SearchScope& scope, const GiveUp& give_up) const {
  std::set<Location> calls;
  const auto add_builtin_calls = [&](const Program& program, const db::Database& /*database*/,
                                     const std::vector<std::uint32_t>& entities) {
    for (const Syntax& node : entities.empty() ? all_nodes(program.unit) : std::vector<Syntax>{}) {
      const bool is_its_call = node.is(Node::Kind::call, spelling_) && (node->is_builtin || node.type().empty());
      if (is_its_call && node->spelled.valid()) calls.insert(real_location(node->spelled, program.unit));
    }
  };
  auto [found, doubts] = search(scope, give_up, add_builtin_calls).conclude();
  for (const Location& call : calls) found.emplace(call, false);
  // One place too many does no harm in a list.
  for (const NameCensus::Doubt& doubt : doubts) {
    if (!doubt.place.path.empty()) found.emplace(doubt.place, false);
  }
  std::vector<Use> uses;
  uses.reserve(found.size());
  for (const auto& [location, is_declaration] : found)
    uses.push_back({.location = as_opened(location, scope), .is_declaration = is_declaration});
  return uses;
}

std::vector<Location> ProjectSearch::rename(const SearchScope& scope, const std::string& new_name,
                                            const GiveUp& give_up) const {
  if (!is_identifier(new_name) || contains(split(kReservedWords), new_name)) {
    throw Error("'{}' is not a valid name", new_name);
  }
  const NameCensus census =
      search(scope, give_up,
             [&](const Program& program, const db::Database& database, const std::vector<std::uint32_t>& entities) {
               const Unit& unit = program.unit;
               if (entities.empty()) throw Error("a builtin cannot be renamed");
               for (const std::uint32_t entity : entities)
                 check_new_name(unit.names.entities[entity], new_name, unit, database);
               check_not_from_host(unit.names.entities[entities.front()], program, *scope.workspace);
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
               }
             });
  const auto [uses, doubts] = census.conclude();
  if (uses.empty()) throw Error("there is nothing to rename here");
  if (!doubts.empty()) throw Error("'{}' cannot be renamed safely: {}", spelling_, doubts.front().reason);
  if (const std::string clash = census.unresolved_place_of(new_name); !clash.empty())
    throw Error("'{}' may be in use already: {}", new_name, clash);
  std::vector<Location> places;
  places.reserve(uses.size());
  for (const auto& [place, is_declaration] : uses) places.push_back(as_opened(place, scope));
  return places;
}

}  // namespace

std::unique_ptr<NameSearch> search_for(Location name, std::string spelling) {
  return std::make_unique<ProjectSearch>(std::move(name), std::move(spelling));
}

}  // namespace clptx::lang::opencl
