#include "model/database/ptx_guide.h"

#include <fnmatch.h>

#include "model/forms/form.h"

namespace clptx::db {
namespace {

/// A mnemonic in pieces, without their dots.
struct Spelling {
  explicit Spelling(std::string_view mnemonic) : words(split(mnemonic, ". \t")) {
    if (words.empty()) return;
    opcode = words.front();
    words.erase(words.begin());
    std::ranges::copy_if(words, std::back_inserter(types),
                         [](const std::string& word) { return forms::form_tables().type(word) != nullptr; });
  }

  Strings words;
  std::string opcode;
  Strings types;
};

bool fits_pattern(std::string_view pattern, std::string_view word) {
  if (!has_text(pattern, "*")) return pattern == word;
  return fnmatch(std::string(pattern).c_str(), std::string(word).c_str(), 0) == 0;
}

bool fits_choice(std::string_view choice, const std::string& word) {
  if (choice.starts_with('.')) return fits_pattern(choice.substr(1), word);
  const forms::Type* type = forms::form_tables().type(word);
  if (type == nullptr) return false;
  if (choice == "float") return type->kind == forms::TypeKind::floating;
  return choice == "integer" && type->is_integer();
}

bool meets_term(std::string_view term, const Spelling& spelling) {
  if (term.starts_with('!')) return !meets_term(term.substr(1), spelling);
  Strings words = spelling.words;
  if (const std::size_t equals = term.find('='); equals != std::string_view::npos) {
    const std::size_t place = term.starts_with("to=") ? 0 : 1;
    words = place < spelling.types.size() ? Strings{spelling.types[place]} : Strings{};
    term.remove_prefix(equals + 1);
  }
  return std::ranges::any_of(split(term, "|"), [&](const std::string& choice) {
    return choice == spelling.opcode ||
           std::ranges::any_of(words, [&](const std::string& word) { return fits_choice(choice, word); });
  });
}

std::string choice_in_words(const std::string& choice) {
  if (choice == "float" || choice == "integer") return choice == "float" ? "floating point" : "integers";
  if (choice.starts_with(".*")) return "a type that ends in " + choice.substr(2);
  return replace_all(choice, "*", "");
}

}  // namespace

bool explains(const GlossaryEntry& entry, std::string_view subject) {
  return std::ranges::any_of(entry.subjects, [&](const std::string& one) { return fits_pattern(one, subject); });
}

bool selects(std::string_view selector, std::string_view mnemonic) {
  if (selector.empty()) return true;
  const Spelling spelling(mnemonic);
  return std::ranges::all_of(split(selector), [&](const std::string& term) { return meets_term(term, spelling); });
}

std::string describe_forms(std::string_view selector, std::string_view opcode) {
  Strings phrases;
  for (const std::string& written : split(selector)) {
    const bool is_negated = written.starts_with('!');
    const std::string term = written.substr(is_negated ? 1 : 0);
    const std::size_t equals = term.find('=');
    Strings choices = split(term.substr(equals + 1), "|");
    if (choices.empty() || contains(choices, opcode)) continue;
    const bool names_opcodes = forms::form_tables().forms.contains(choices.front());
    if (names_opcodes && is_negated && !opcode.empty()) continue;
    for (std::string& choice : choices) choice = choice_in_words(choice);
    std::string lead = is_negated ? "without" : "with";
    if (equals != std::string::npos || names_opcodes)
      lead = (is_negated ? "not " : "") + (names_opcodes ? "in" : term.substr(0, equals));
    phrases.push_back(lead + " " + join_prose(choices, "or"));
  }
  return join(phrases, ", ");
}

std::optional<Guide> Guide::find(const Database& database, std::string_view mnemonic) {
  const std::string opcode = Spelling(mnemonic).opcode;
  if (mnemonic.starts_with('.') || !forms::form_tables().forms.contains(opcode)) return std::nullopt;
  auto symbol = database.symbol(qualified(Dialect::ptx, opcode));
  const auto shared = database.find_page(std::string(kSharedGlossary));
  if (!symbol || symbol->pages.empty() || !shared) return std::nullopt;
  Page page = database.page(symbol->pages.front());
  return Guide(std::move(*symbol), std::move(page), database.page(*shared).glossary);
}

Guide::Guide(db::Symbol symbol, Page page, const std::vector<GlossaryEntry>& shared)
    : symbol_(std::move(symbol)), page_(std::move(page)), glossary_(page_.glossary) {
  append(glossary_, shared);
}

const GlossaryEntry* Guide::find_entry(GlossaryEntry::Kind kind, std::string_view subject,
                                       std::string_view mnemonic) const {
  const auto found = std::ranges::find_if(glossary_, [&](const GlossaryEntry& entry) {
    return entry.kind == kind && explains(entry, subject) && selects(entry.forms, mnemonic);
  });
  return found == glossary_.end() ? nullptr : &*found;
}

const GlossaryEntry* Guide::modifier(std::string_view modifier, std::string_view mnemonic) const {
  const bool is_written = contains(Spelling(mnemonic).words, modifier.substr(modifier.empty() ? 0 : 1));
  const std::string whole = std::string(mnemonic) + std::string(is_written ? "" : modifier);
  for (const GlossaryEntry::Kind kind : {GlossaryEntry::Kind::modifier, GlossaryEntry::Kind::type}) {
    if (const GlossaryEntry* entry = find_entry(kind, modifier, whole)) return entry;
  }
  return nullptr;
}

Text Guide::operand(std::string_view name, std::string_view mnemonic) const {
  const GlossaryEntry* entry = find_entry(GlossaryEntry::Kind::operand, name, mnemonic);
  return entry == nullptr ? Text{} : entry->meaning;
}

Strings Guide::type_roles(std::string_view mnemonic) const {
  const std::size_t count = Spelling(mnemonic).types.size();
  const auto found = std::ranges::find_if(glossary_, [&](const GlossaryEntry& entry) {
    return entry.kind == GlossaryEntry::Kind::roles && entry.subjects.size() == count && selects(entry.forms, mnemonic);
  });
  return found == glossary_.end() ? Strings{} : found->subjects;
}

std::vector<const GlossaryEntry*> Guide::notes(std::string_view mnemonic) const {
  std::vector<const GlossaryEntry*> found;
  for (const GlossaryEntry& entry : glossary_) {
    const auto same_heading = [&](const GlossaryEntry* other) { return other->brief == entry.brief; };
    if (entry.kind == GlossaryEntry::Kind::note && selects(entry.forms, mnemonic) &&
        std::ranges::none_of(found, same_heading))
      found.push_back(&entry);
  }
  return found;
}

std::vector<Fact> Guide::facts(std::string_view mnemonic) const {
  std::vector<Fact> found = symbol_.facts;
  std::erase_if(found, [&](const Fact& fact) { return !selects(fact.get("forms"), mnemonic); });
  for (Fact& fact : found) fact.attributes.erase("forms");
  return found;
}

std::optional<forms::Requirement> requirement_of(std::string_view name) {
  const forms::FormTables& tables = forms::form_tables();
  if (name.starts_with('.')) {
    const auto directive = tables.directives.find(name.substr(1));
    return directive == tables.directives.end() ? std::nullopt : std::optional(directive->second);
  }
  const forms::SpecialRegister* special = tables.special_register(name);
  return special == nullptr ? std::nullopt : std::optional(special->requirement);
}

std::string describe(const forms::Requirement& requirement) {
  Strings needs;
  if (!requirement.targets.empty()) needs.push_back(requirement.targets_text());
  if (requirement.version != forms::IsaVersion{}) needs.push_back("ISA " + requirement.version.text());
  return join(needs, ", ");
}

}  // namespace clptx::db
