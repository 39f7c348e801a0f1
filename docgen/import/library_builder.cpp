#include "docgen/import/library_builder.h"

#include "docgen/docbook/facts.h"
#include "docgen/import/agreement.h"
#include "docgen/import/comment_page.h"

namespace clptx::importer {
namespace {

bool is_about(const db::Fact& fact, const std::string& name) {
  return fact.functions.empty() || std::ranges::any_of(fact.functions, [&](const std::string& pattern) {
           return docbook::matches_function(pattern, name);
         });
}

void name_parameters(db::Overload& overload, const std::vector<db::Overload>& written) {
  auto& parameters = overload.signature.parameters;
  const db::Overload* nearest = db::nearest_overload(written, overload.signature.parameter_types());
  if (nearest == nullptr || nearest->signature.parameters.size() != parameters.size()) return;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const std::string& name = nearest->signature.parameters[i].name;
    if (!name.empty() && (parameters[i].name.empty() || overload.provenance == db::Provenance::header))
      parameters[i].name = name;
  }
}

}  // namespace

db::Symbol& LibraryBuilder::symbol(const std::string& name) {
  return library_.symbols.try_emplace(name, db::Symbol{.name = name}).first->second;
}

const std::vector<db::Overload>& LibraryBuilder::known_overloads(const std::string& name) {
  const auto [known, added] = known_.try_emplace(name);
  if (!added) return known->second;
  if (auto below = base_.symbol(name)) known->second = std::move(below->overloads);
  if (const auto own = library_.symbols.find(name); own != library_.symbols.end())
    append(known->second, own->second.overloads);
  return known->second;
}

std::string LibraryBuilder::unused_page_id(const std::string& wanted) {
  const int copy = ++copies_[wanted];
  return copy == 1 ? wanted : unused_page_id(fmt::format("{}-{}", wanted, copy));
}

void LibraryBuilder::add_overload(const db::Overload& overload) {
  if (overload_keys_.insert(db::overload_key(overload.signature)).second)
    symbol(overload.signature.name).overloads.push_back(overload);
}

void LibraryBuilder::add_source(const std::vector<db::SourceOverload>& overloads) {
  for (const db::SourceOverload& found : overloads) {
    add_overload(found.overload);
    if (found.comment.empty()) continue;
    std::string& comments = commented_.try_emplace(found.overload.signature.name, found).first->second.comment;
    if (!has_text(comments, found.comment)) comments += "\n\n" + found.comment;
  }
}

void LibraryBuilder::add_pages(std::vector<Refentry> refentries) {
  ++tree_;
  for (Refentry& refentry : refentries) add_page(std::move(refentry));
}

bool LibraryBuilder::is_documented_earlier(const std::string& name) const {
  const auto tree = trees_.find(name);
  return tree != trees_.end() && tree->second != tree_;
}

/// A page that gives no category takes that of the page that it replaces.
std::string LibraryBuilder::inherited_category(const db::Page& page) const {
  if (page.names.empty()) return "";
  if (const auto below = base_.symbol(page.names.front()); below && !below->pages.empty())
    return base_.page(below->pages.front()).category;
  return docbook::is_host_function(page.names.front()) ? "Host API" : "";
}

void LibraryBuilder::add_page(Refentry refentry) {
  db::Page& page = refentry.page;
  const bool has_earlier_twin = page_trees_.try_emplace(page.id, tree_).first->second != tree_;
  page.id = unused_page_id(page.id);
  names_on_page_.clear();
  // On a page about the compiler's functions, a name that the compiler lacks is a mistake. Elsewhere it is a new one.
  const auto is_known = [&](const std::string& name) { return !known_overloads(name).empty(); };
  bool documents_known_names = std::ranges::any_of(refentry.mentioned_names, is_known);
  for (const docbook::PagePrototype& prototype : refentry.prototypes) {
    for (const db::Expansion& expansion : prototype.expansions)
      documents_known_names |= is_known(expansion.signature.name);
  }
  for (const docbook::PagePrototype& prototype : refentry.prototypes)
    add_prototype(prototype, documents_known_names, refentry);
  if (documents_known_names) report_unknown_names(refentry);
  add_entries(refentry);
  add_mentioned_names(refentry);
  const auto is_taken = [this](const std::string& name) { return is_documented_earlier(name); };
  if (page.names.empty() ? has_earlier_twin : std::ranges::all_of(page.names, is_taken)) return;
  if (page.category.empty()) page.category = inherited_category(page);
  attach(refentry);
  library_.pages.emplace(page.id, std::move(page));
}

void LibraryBuilder::add_prototype(const docbook::PagePrototype& prototype, bool documents_known_names,
                                   Refentry& refentry) {
  const db::Origin origin{.file = refentry.page.origin.file, .line = prototype.line};
  const bool is_checked = documents_known_names && prototype.provenance == db::Provenance::page;
  if (is_checked) {
    const auto known = [this](const std::string& name) -> const auto& { return known_overloads(name); };
    if (auto message = find_disagreement(prototype, refentry.is_exact, known)) {
      problems_.push_back({.origin = origin, .message = std::move(*message), .is_disagreement = true});
    }
  }
  for (const db::Expansion& expansion : prototype.expansions) {
    const std::string& name = expansion.signature.name;
    if (is_checked && known_overloads(name).empty()) continue;
    const db::Overload overload{.signature = expansion.signature,
                                .availability = prototype.availability,
                                .provenance = prototype.provenance,
                                .origin = origin};
    written_[name].push_back(overload);
    db::Symbol& named = symbol(name);
    if (!is_checked && !is_documented_earlier(name)) add_overload(overload);
    if (!names_on_page_.insert(name).second) continue;
    refentry.page.names.push_back(name);
    if (is_documented_earlier(name)) continue;
    named.parts = expansion.parts;
    named.absences = prototype.absences;
  }
}

void LibraryBuilder::report_unknown_names(const Refentry& refentry) {
  constexpr std::size_t kMostListed = 5;
  std::set<std::string> unknown;
  Strings listed;
  db::Origin first = refentry.page.origin;
  for (const docbook::PagePrototype& prototype : refentry.prototypes) {
    for (const db::Expansion& expansion : prototype.expansions) {
      const std::string& name = expansion.signature.name;
      if (names_on_page_.contains(name) || !unknown.insert(name).second) continue;
      if (listed.empty()) first.line = prototype.line;
      if (listed.size() < kMostListed) listed.push_back("'" + name + "'");
    }
  }
  if (unknown.empty()) return;
  if (unknown.size() > listed.size()) listed.push_back(fmt::format("{} more", unknown.size() - listed.size()));
  problems_.push_back(
      {.origin = first,
       .message = fmt::format("the page allows {}, which the compiler does not declare", join_prose(listed, "and")),
       .is_disagreement = true});
}

void LibraryBuilder::add_entries(Refentry& refentry) {
  for (const db::Symbol& entry : refentry.entries) {
    if (entry.kind != db::Symbol::Kind::function) {
      add_once(refentry.page.names, entry.name);
      if (is_documented_earlier(entry.name)) continue;
      db::Symbol& named = symbol(entry.name);
      named.kind = entry.kind;
      named.value = entry.value;
      named.availability = entry.availability;
      named.declaration = entry.declaration;
    } else if (!contains(refentry.page.names, entry.name)) {
      problems_.push_back({.origin = refentry.page.origin,
                           .message = fmt::format("the entry '{}' has no kind and no prototype", entry.name)});
    }
  }
}

void LibraryBuilder::add_mentioned_names(Refentry& refentry) {
  if (refentry.is_exact || !refentry.page.names.empty()) return;
  Strings names = refentry.mentioned_names;
  for (const std::string& prefix : refentry.name_prefixes) {
    for (const db::IndexEntry& listed : base_.index()) {
      if (listed.name.starts_with(prefix)) names.emplace_back(listed.name);
    }
  }
  for (const std::string& name : names) {
    if (base_.has(name) || library_.symbols.contains(name)) add_once(refentry.page.names, name);
  }
}

void LibraryBuilder::attach(Refentry& refentry) {
  const db::Page& page = refentry.page;
  for (const std::string& name : page.names) {
    db::Symbol& named = symbol(name);
    if (trees_.try_emplace(name, tree_).first->second != tree_) continue;
    const auto entry = std::ranges::find(refentry.entries, name, &db::Symbol::name);
    if (named.pages.empty()) named.summary = entry != refentry.entries.end() ? entry->summary : page.purpose;
    named.pages.push_back({.id = page.id});
    if (named.kind != db::Symbol::Kind::function) continue;
    std::ranges::copy_if(page.facts, std::back_inserter(named.facts),
                         [&](const db::Fact& fact) { return is_about(fact, name); });
  }
  for (const db::Fact& fact : page.facts) {
    for (const std::string& pattern : fact.functions) {
      if (std::ranges::any_of(page.names,
                              [&](const std::string& name) { return docbook::matches_function(pattern, name); }))
        continue;
      problems_.push_back(
          {.origin = page.origin, .message = fmt::format("a fact names '{}', which is not on this page", pattern)});
    }
  }
}

void LibraryBuilder::add_pages_from_comments() {
  std::map<std::string, std::string> notices;
  for (auto& [name, named] : library_.symbols) {
    const bool is_commented = commented_.contains(name);
    const bool is_imported = !named.overloads.empty() && named.overloads.front().provenance == db::Provenance::source;
    if (!is_imported || !named.pages.empty() || (!is_commented && base_.has(name))) continue;
    db::Page page = page_from_comment(name, is_commented ? commented_.at(name).comment : "");
    page.id = unused_page_id(name);
    page.names = {name};
    page.origin = is_commented ? commented_.at(name).overload.origin : named.overloads.front().origin;
    if (!notices.contains(page.origin.file)) notices[page.origin.file] = licence_notice(read_file(page.origin.file));
    page.notice = notices[page.origin.file];
    named.summary = page.purpose;
    named.pages = {{.id = page.id}};
    named.supplements = true;
    library_.pages.emplace(page.id, std::move(page));
  }
}

db::Library LibraryBuilder::finish() && {
  add_pages_from_comments();
  for (auto& [name, named] : library_.symbols) {
    for (db::Overload& overload : named.overloads) {
      if (overload.provenance <= db::Provenance::source) name_parameters(overload, written_[name]);
    }
    if (!named.overloads.empty()) named.availability = db::common_availability(named.overloads);
  }
  return std::move(library_);
}

}  // namespace clptx::importer
