#include "docgen/import/ptx_pages.h"

#include "docgen/docbook/markup.h"
#include "docgen/docbook/refentry.h"
#include "docgen/import/form_sections.h"
#include "docgen/import/form_wording.h"
#include "docgen/import/modifier_pages.h"
#include "docgen/import/reverse_equivalents.h"
#include "model/database/ptx_guide.h"
#include "model/forms/match.h"
#include "model/numbers/expression.h"
#include "support/error.h"

namespace clptx::importer {
namespace {

using docbook::Refentry;

constexpr std::string_view kModePlaceholder = "{mode}";

void report(db::Problems& problems, const db::Page& page, std::string message) {
  problems.push_back({.origin = page.origin, .message = std::move(message)});
}

GlossaryEntry read_glossary_entry(const docbook::XmlNode& element) {
  const auto* const kind =
      std::ranges::find(GlossaryEntry::kKindNames, element.name.substr(element.name.find(':') + 1));
  if (kind == GlossaryEntry::kKindNames.end()) throw Error("{} is no kind of glossary entry", element.name);
  GlossaryEntry entry{.kind = static_cast<GlossaryEntry::Kind>(kind - GlossaryEntry::kKindNames.begin()),
                      .forms = element.attribute("forms"),
                      .brief = element.attribute("brief"),
                      .meaning = docbook::read_text(element)};
  entry.subjects = split(element.attribute("name"), entry.kind == GlossaryEntry::Kind::roles ? ";" : " ");
  if (entry.meaning.empty() && !entry.brief.empty()) entry.meaning = {{.text = capitalised(entry.brief) + "."}};
  return entry;
}

void read_glossary(db::Page& page, const docbook::XmlNode& root, db::Problems& problems) {
  for (const docbook::XmlNode* list : root.find_all("x:glossary")) {
    for (const docbook::XmlNode& element : list->children) {
      try {
        if (!element.name.empty()) page.glossary.push_back(read_glossary_entry(element));
      } catch (const Error& error) {
        problems.push_back({.origin = {.file = page.origin.file, .line = element.line}, .message = error.what()});
      }
    }
  }
}

void check_bounds(const db::Page& page, db::Problems& problems) {
  for (const db::Fact& fact : page.facts) {
    for (const std::string attribute : {"ulp", "absolute", "relative"}) {
      const std::string bound = fact.get(attribute);
      if (!numbers::parse_bound(bound)) report(problems, page, fmt::format("'{}' is no bound", bound));
    }
  }
}

/// Returns the symbol of that name, which the page now documents.
db::Symbol& claim(db::Library& library, db::Page& page, const std::string& name, const std::string& summary,
                  db::Problems& problems) {
  db::Symbol& symbol = library.symbols[name];
  if (contains(page.names, name)) return symbol;
  if (!symbol.pages.empty()) report(problems, page, fmt::format("'{}' has another page too", name));
  symbol = {.name = name, .summary = summary.empty() ? page.purpose : summary, .pages = {{.id = page.id}}};
  page.names.push_back(name);
  return symbol;
}

void store(db::Library& library, const db::Page& page, db::Problems& problems) {
  if (!library.pages.emplace(page.id, page).second) report(problems, page, "another page has the same id");
}

std::string with_mode(const std::string& pattern, const std::string& mode) {
  return replace_all(pattern, kModePlaceholder, mode);
}

/// Overloads often come to the same instructions.
void add_fact_once(std::vector<db::Fact>& facts, const db::Fact& fact) {
  const auto is_same = [&](const db::Fact& other) {
    return std::tie(other.functions, other.attributes, other.remark) ==
           std::tie(fact.functions, fact.attributes, fact.remark);
  };
  if (std::ranges::none_of(facts, is_same)) facts.push_back(fact);
}

/// `instruction` is what nvcc makes of the prototype, with the same placeholder.
void add_intrinsics(db::Library& library, Refentry& refentry, const docbook::PagePrototype& prototype,
                    const db::Fact& instruction, db::Problems& problems) {
  for (const db::Expansion& expansion : prototype.expansions) {
    // Unlike the expansion, the prototype as written keeps C's names for types.
    db::Signature signature = db::parse_prototype(prototype.written).value_or(db::Signature{});
    signature.name = expansion.signature.name;
    const auto entry = std::ranges::find(refentry.entries, instruction.functions.front(), &db::Symbol::name);
    db::Symbol& symbol = claim(library, refentry.page, db::qualified(db::Dialect::cuda, signature.name),
                               entry == refentry.entries.end() ? "" : entry->summary, problems);
    symbol.parts = expansion.parts;
    symbol.overloads.push_back({.signature = signature, .provenance = db::Provenance::elsewhere});

    db::Fact fact = instruction;
    fact.functions.clear();
    const std::string mode = expansion.parts.empty() ? "" : join(expansion.parts.front().foreign, "");
    fact.attributes["ptx"] = with_mode(instruction.get("ptx"), mode);
    for (const std::string& mnemonic : split(fact.get("ptx"))) {
      if (forms::readings_of(mnemonic).empty())
        report(problems, refentry.page, fmt::format("'{}' is no PTX instruction", mnemonic));
    }
    add_fact_once(symbol.facts, fact);
  }
}

void check_links_in(const Blocks& blocks, const db::Page& page, const db::Library& library, db::Problems& problems) {
  for (const Block& block : blocks) {
    for (const Run& run : block.text) {
      if (run.link.empty() || run.links_to_web() || library.symbols.contains(run.link)) continue;
      const bool is_in_ptx = db::dialect_of(run.link) == db::Dialect::ptx;
      const std::string_view name = db::unqualified(run.link);
      if (is_in_ptx && (!forms::readings_of(name).empty() || (name.starts_with('%') && has_text(name, ".")))) continue;
      if (!library.pages.contains(run.link)) report(problems, page, fmt::format("nothing is named '{}'", run.link));
    }
    check_links_in(block.children, page, library, problems);
  }
}

}  // namespace

void add_ptx_pages(const fs::path& folder, db::Library& library, db::Problems& problems) {
  std::vector<Refentry> refentries = docbook::read_refentries(folder, problems);
  std::vector<GlossaryEntry> shared;
  std::map<std::string, docbook::XmlNode> roots;
  for (Refentry& refentry : refentries) {
    refentry.page.id = db::qualified(db::Dialect::ptx, refentry.page.id);
    roots[refentry.page.id] = docbook::read_xml(refentry.page.origin.file, folder).root.value_or(docbook::XmlNode{});
    read_glossary(refentry.page, roots[refentry.page.id], problems);
    check_bounds(refentry.page, problems);
    if (refentry.page.id == db::kSharedGlossary) shared = refentry.page.glossary;
  }
  for (Refentry& refentry : refentries) {
    db::Page& page = refentry.page;
    for (const db::Symbol& entry : refentry.entries) {
      db::Symbol& symbol = claim(library, page, db::qualified(db::Dialect::ptx, entry.name), entry.summary, problems);
      symbol.kind = entry.kind;
      symbol.facts = page.facts;
    }
    try {
      add_form_sections(page, roots[page.id], shared);
    } catch (const Error& error) {
      report(problems, page, error.what());
    }
    store(library, page, problems);
  }
  if (problems.empty()) add_modifier_pages(library);
}

void add_cuda_pages(const fs::path& folder, db::Library& library, db::Problems& problems) {
  for (Refentry& refentry : docbook::read_refentries(folder, problems)) {
    db::Page& page = refentry.page;
    page.id = db::qualified(db::Dialect::cuda, page.id);
    if (page.facts.size() != refentry.prototypes.size()) {
      report(problems, page, "each prototype needs one x:equivalent, in the same order");
      continue;
    }
    for (std::size_t i = 0; i < page.facts.size(); ++i) {
      const docbook::PagePrototype& prototype = refentry.prototypes[i];
      const Strings& names = page.facts[i].functions;
      if (names.size() == 1 && has_text(prototype.written, " " + names.front() + "(")) {
        add_intrinsics(library, refentry, prototype, page.facts[i], problems);
      } else {
        report(problems, page, fmt::format("the x:equivalent for '{}' names another function", prototype.written));
      }
    }
    store(library, page, problems);
  }
  add_reverse_equivalents(library);
}

void check_links(const db::Library& library, db::Problems& problems) {
  if (!problems.empty()) return;
  for (const auto& [id, page] : library.pages) {
    if (db::dialect_of(id) == db::Dialect::opencl) continue;
    for (const Section& section : page.sections) check_links_in(section.blocks, page, library, problems);
  }
}

}  // namespace clptx::importer
