#include "model/database/database.h"

#include <set>
#include <tuple>

#include "model/database/decode.h"
#include "model/database/file_format.h"
#include "support/error.h"

namespace clptx::db {
namespace {

constexpr std::size_t kMaxDatabaseBytes = std::size_t{512} << 20;

const stored::Library* library_in(std::string_view file) {
  return stored::GetLibrary(file.substr(kDatabaseHeaderBytes).data());
}

void overlay_overload(std::vector<Overload>& below, Overload above) {
  const Strings types = above.signature.parameter_types();
  const auto same = std::ranges::find_if(below, [&](const Overload& one) {
    return std::ranges::equal(one.signature.parameters, types, {}, &Parameter::type);
  });
  if (same == below.end()) {
    below.push_back(std::move(above));
    return;
  }
  for (std::size_t i = 0; i < types.size(); ++i) {
    std::string& name = above.signature.parameters[i].name;
    if (name.empty()) name = same->signature.parameters[i].name;
  }
  // A library that defines a builtin does not make it a part of more versions of the language.
  if (same->provenance == Provenance::header) above.availability = same->availability;
  *same = std::move(above);
}

void overlay(Symbol& below, Symbol above) {
  const auto replace_unless_empty = [](auto& old, auto& replacement) {
    if (!replacement.empty()) old = std::move(replacement);
  };
  if (above.supplements) append(above.pages, below.pages);
  replace_unless_empty(below.pages, above.pages);
  replace_unless_empty(below.summary, above.summary);
  replace_unless_empty(below.value, above.value);
  replace_unless_empty(below.declaration, above.declaration);
  replace_unless_empty(below.parts, above.parts);
  replace_unless_empty(below.absences, above.absences);
  replace_unless_empty(below.facts, above.facts);
  for (Overload& overload : above.overloads) overlay_overload(below.overloads, std::move(overload));
  if (!below.overloads.empty()) below.availability = common_availability(below.overloads);
}

bool names_equivalent(const stored::Fact& fact, std::string_view foreign_name) {
  if (fact.kind() != static_cast<std::uint8_t>(Fact::Kind::equivalent) || fact.attributes() == nullptr) return false;
  return std::any_of(fact.attributes()->begin(), fact.attributes()->end(), [&](const stored::Pair* pair) {
    return has_text(view(pair->value()), foreign_name) && contains(split(view(pair->value()), " ,"), foreign_name);
  });
}

}  // namespace

Database Database::embedded(std::string_view file) {
  Database database;
  database.layers_.push_back({.library = library_in(file)});
  return database;
}

Database Database::open(const fs::path& path) {
  const auto bytes = std::make_shared<const std::string>(read_file(path, kMaxDatabaseBytes));
  check_database(*bytes, path);
  Database database = embedded(*bytes);
  database.layers_.back().bytes = bytes;
  return database;
}

bool Database::has(const std::string& name) const {
  return std::ranges::any_of(
      layers_, [&](const Layer& layer) { return layer.library->symbols()->LookupByKey(name.c_str()) != nullptr; });
}

std::optional<Symbol> Database::symbol(const std::string& name) const {
  std::optional<Symbol> merged;
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    const stored::Symbol* found = layers_[layer].library->symbols()->LookupByKey(name.c_str());
    if (found == nullptr) continue;
    if (merged) {
      overlay(*merged, decode(*found, layer));
    } else {
      merged = decode(*found, layer);
    }
  }
  return merged;
}

std::vector<IndexEntry> Database::index() const {
  std::vector<IndexEntry> entries;
  for (const Layer& layer : layers_) {
    const auto known = static_cast<std::ptrdiff_t>(entries.size());
    for (const stored::Symbol* symbol : *layer.library->symbols()) {
      const IndexEntry listed{.name = view(symbol->name()),
                              .kind = decode_enum(symbol->kind(), Symbol::Kind::option),
                              .summary = view(symbol->summary()),
                              .variant = view(symbol->variant()),
                              .versions = decode_versions(symbol->versions()),
                              .is_opencl_c = symbol->is_opencl_c()};
      const auto end = entries.begin() + known;
      const auto below = std::ranges::lower_bound(entries.begin(), end, listed.name, {}, &IndexEntry::name);
      if (below == end || below->name != listed.name) {
        entries.push_back(listed);
        continue;
      }
      if (!listed.summary.empty()) below->summary = listed.summary;
      below->is_opencl_c = below->is_opencl_c || listed.is_opencl_c;
    }
    std::ranges::inplace_merge(entries, entries.begin() + known, {}, &IndexEntry::name);
  }
  return entries;
}

std::optional<PageRef> Database::find_page(const std::string& id) const {
  for (std::size_t layer = layers_.size(); layer-- > 0;) {
    if (layers_[layer].library->pages()->LookupByKey(id.c_str()) != nullptr) return PageRef{.id = id, .layer = layer};
  }
  return std::nullopt;
}

Page Database::page(const PageRef& reference) const {
  const stored::Page* found = layers_.at(reference.layer).library->pages()->LookupByKey(reference.id.c_str());
  if (found == nullptr) throw Error("a database is damaged: it lacks the page '{}'", reference.id);
  return decode(*found);
}

std::vector<PageRef> Database::pages() const {
  std::vector<PageRef> references;
  for (std::size_t layer = layers_.size(); layer-- > 0;) {
    for (const stored::Page* page : *layers_[layer].library->pages()) {
      references.push_back({.id = page->id()->str(), .layer = layer});
    }
  }
  return references;
}

std::vector<NamePart> Database::suffixes() const {
  std::vector<NamePart> parts;
  for (const Layer& layer : layers_) {
    if (layer.library->suffixes() == nullptr) continue;
    for (const stored::NamePart* part : *layer.library->suffixes()) {
      if (std::ranges::count(parts, view(part->text()), &NamePart::text) == 0) parts.push_back(decode(*part));
    }
  }
  return parts;
}

Strings Database::equivalents_of(std::string_view foreign_name, Dialect dialect) const {
  std::set<std::tuple<bool, std::size_t, std::string>> ranked;
  for (const Layer& layer : layers_) {
    for (const stored::Symbol* symbol : *layer.library->symbols()) {
      if (symbol->facts() == nullptr || dialect_of(view(symbol->name())) != dialect) continue;
      for (const stored::Fact* fact : *symbol->facts()) {
        const bool differs = fact->remark() != nullptr && fact->remark()->size() > 0;
        if (names_equivalent(*fact, foreign_name))
          ranked.emplace(differs, symbol->name()->size(), symbol->name()->str());
      }
    }
  }
  Strings names;
  for (const auto& [differs, length, name] : ranked) add_once(names, name);
  return names;
}

}  // namespace clptx::db
