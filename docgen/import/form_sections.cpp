#include "docgen/import/form_sections.h"

#include "docgen/docbook/markup.h"
#include "docgen/import/form_groups.h"
#include "docgen/import/form_wording.h"
#include "model/database/modifier_page.h"
#include "model/forms/digest.h"
#include "model/forms/listing.h"
#include "model/forms/match.h"
#include "support/error.h"

namespace clptx::importer {
namespace {

constexpr std::size_t kMostTypicalForms = 4;

struct TypicalForm {
  std::string mnemonic;
  Text meaning;
};

/// What the modifiers of a mnemonic mean, in brief.
Text briefs_of(const db::Guide& guide, const std::string& mnemonic) {
  const Strings words = split(mnemonic, ".");
  Strings briefs;
  for (const std::string& word : std::span(words).subspan(1)) {
    if (const GlossaryEntry* entry = guide.modifier("." + word, mnemonic)) add_once(briefs, entry->brief);
  }
  return {{.text = briefs.empty() ? guide.page().purpose : capitalised(join(briefs, "; "))}};
}

/// The page's own choice. Failing that, all the mnemonics of an opcode that has few, or else those in the example.
std::vector<TypicalForm> typical_forms(const db::Guide& guide, const docbook::XmlNode& root, const Strings& opcodes) {
  std::vector<TypicalForm> typical;
  for (const docbook::XmlNode* form : root.find_all("x:form"))
    typical.push_back({.mnemonic = form->attribute("name"), .meaning = docbook::read_text(*form)});
  if (!typical.empty()) return typical;
  const Section* example = guide.page().section("example");
  for (const std::string& opcode : opcodes) {
    Strings mnemonics = forms::mnemonics(opcode, {}, kMostTypicalForms + 1);
    if (mnemonics.size() > kMostTypicalForms && example != nullptr) {
      mnemonics.clear();
      for (const std::string& word : split(plain_text(flatten(example->blocks)), " ;")) {
        if (word.starts_with(opcode + ".") && !forms::readings_of(word).empty()) add_once(mnemonics, word);
      }
    }
    for (const std::string& mnemonic : mnemonics) typical.push_back({mnemonic, briefs_of(guide, mnemonic)});
  }
  return typical;
}

/// With any later version that the first target alone asks for, so that the two will do together.
forms::Requirement sufficient_for(const std::string& mnemonic, const forms::Reading& reading) {
  forms::Requirement needed = reading.requirement;
  if (needed.targets.empty()) return needed;
  const auto fault = forms::platform_fault(mnemonic, reading, {needed.targets.front(), needed.version});
  return fault ? fault->needed : needed;
}

Block typical_table(const std::vector<TypicalForm>& typical) {
  std::vector<std::vector<Text>> rows;
  for (const auto& [mnemonic, meaning] : typical) {
    const std::vector<forms::Reading> readings = forms::readings_of(mnemonic);
    if (readings.empty()) throw Error("'{}' is no PTX instruction", mnemonic);
    Text form{code_run(mnemonic, db::qualified(db::Dialect::ptx, mnemonic))};
    if (!readings.front().parameters.empty())
      form.push_back(code_run(" " + forms::spelled(readings.front().parameters)));
    rows.push_back({form, meaning, {{.text = brief_needs(sufficient_for(mnemonic, readings.front()))}}});
  }
  return table({"Form", "Meaning", "Needs"}, rows);
}

/// Explains those of the conventions that `listing` uses.
Block forms_legend(const Blocks& listing) {
  const std::string text = plain_text(flatten(listing));
  Strings sentences;
  if (has_text(text, "{")) sentences.emplace_back("What stands in braces may be left out.");
  sentences.push_back(fmt::format("A target stands for later ones too, and those before {} are not told apart.",
                                  forms::kOldestTargetOfNote.text()));
  const forms::FormTables& tables = forms::form_tables();
  if (std::ranges::any_of(tables.targets,
                          [&](const auto& one) { return one.first.suffix != 0 && has_text(text, one.first.text()); }))
    sentences.emplace_back("A target such as sm_90a means only itself, and sm_100f the a and f targets of its family.");
  if (std::ranges::any_of(tables.versions, [&](const auto& one) {
        return one > tables.assembled && has_text(text, "ISA " + one.text());
      }))
    sentences.push_back(fmt::format("What needs an ISA after {} is from the manual; no assembler has checked it.",
                                    tables.assembled.text()));
  return paragraph({{.text = join(sentences, " "), .style = Run::emphasis}});
}

void add_forms(db::Page& page, const db::Guide& guide, const docbook::XmlNode& root, const Strings& opcodes) {
  std::vector<FormGroup> groups;
  for (const docbook::XmlNode* group : root.find_all("x:group"))
    groups.push_back({group->attribute("brief"), group->attribute("forms"), docbook::read_text(*group)});
  const std::vector<TypicalForm> typical = typical_forms(guide, root, opcodes);
  if (typical.empty()) throw Error("the page needs an x:form, or an example with its opcode");
  page.sections.insert(page.sections.begin(),
                       {.id = "synopsis", .title = "Typical forms", .blocks = {typical_table(typical)}});
  Blocks listing = grouped_forms(guide, opcodes, groups);
  listing.insert(listing.begin(), forms_legend(listing));
  add_before_back_matter(page, {.id = "forms", .title = "All forms", .blocks = std::move(listing)});
}

/// Terms that share a meaning share an item. Where a term has several meanings, each says which forms it is for.
class TermList {
 public:
  void add(const std::string& term, const GlossaryEntry& entry, std::string_view opcode) {
    auto same = std::ranges::find(entries_, entry.meaning, &Entry::meaning);
    if (same == entries_.end())
      same = entries_.insert(same, {.meaning = entry.meaning, .forms = db::describe_forms(entry.forms, opcode)});
    add_once(same->terms, term);
  }

  void add_to(db::Page& page, std::string id, std::string title) {
    if (entries_.empty()) return;
    Strings order;
    for (const Entry& entry : entries_) append(order, entry.terms);
    std::ranges::stable_sort(entries_, {},
                             [&](const Entry& entry) { return std::ranges::find(order, entry.terms.front()); });
    Block list{.kind = Block::Kind::terms};
    for (const auto& [terms, meaning, forms] : entries_) {
      Text term = term_text(terms);
      if (!forms.empty() && std::ranges::count(order, terms.front()) > 1) term.push_back({.text = " (" + forms + ")"});
      list.children.push_back(item(meaning, term));
    }
    add_before_back_matter(page, {.id = std::move(id), .title = std::move(title), .blocks = {list}});
  }

 private:
  struct Entry {
    Strings terms;
    Text meaning;
    std::string forms;
  };

  static Text term_text(const Strings& terms) {
    constexpr std::size_t kMostTerms = 16;
    Text text;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const bool is_skipped = terms.size() > kMostTerms && i > 1 && i + 1 < terms.size();
      if (is_skipped && i == 2) text.push_back({.text = ", …"});
      if (is_skipped) continue;
      if (i > 0) text.push_back({.text = ", "});
      text.push_back(code_run(terms[i], terms[i].starts_with('.') ? db::modifier_page_id(terms[i].substr(1)) : ""));
    }
    return text;
  }

  std::vector<Entry> entries_;
};

/// A mnemonic of the form that has `word` in the slot `chosen`.
std::string sample_of(const forms::Form& form, const forms::Slot* chosen, std::string_view word) {
  std::string mnemonic(form.opcode);
  for (const forms::Slot& slot : form.slots) {
    if (&slot == chosen || !slot.optional) mnemonic += fmt::format(".{}", &slot == chosen ? word : slot.words.front());
  }
  return mnemonic;
}

void explain_forms(const db::Guide& guide, std::span<const forms::Form> forms, TermList& operands,
                   TermList& modifiers) {
  const auto add_operands = [&](const forms::Form& form, const std::string& mnemonic) {
    for (const forms::Parameter& parameter : forms::flattened(form.parameters)) {
      if (const GlossaryEntry* entry = guide.find_entry(GlossaryEntry::Kind::operand, parameter.name, mnemonic))
        operands.add(std::string(parameter.name), *entry, form.opcode);
    }
  };
  for (const forms::Form& form : forms) {
    add_operands(form, sample_of(form, nullptr, ""));
    for (const forms::Slot& slot : form.slots) {
      for (const std::string_view word : slot.words) {
        const std::string mnemonic = sample_of(form, &slot, word);
        const std::string modifier = fmt::format(".{}", word);
        if (const GlossaryEntry* entry = guide.find_entry(GlossaryEntry::Kind::modifier, modifier, mnemonic))
          modifiers.add(modifier, *entry, form.opcode);
        add_operands(form, mnemonic);
      }
    }
  }
}

void add_availability(db::Page& page) {
  std::vector<std::vector<Text>> rows;
  for (const std::string& name : page.names) {
    const auto requirement = db::requirement_of(db::unqualified(name));
    if (requirement && *requirement != forms::Requirement{})
      rows.push_back({{code_run(std::string(db::unqualified(name)))}, {{.text = db::describe(*requirement)}}});
  }
  if (!rows.empty())
    page.sections.push_back({.id = "needs", .title = "Availability", .blocks = {table({"Name", "Needs"}, rows)}});
}

}  // namespace

void add_form_sections(db::Page& page, const docbook::XmlNode& root, const std::vector<GlossaryEntry>& shared) {
  const db::Guide guide({}, page, shared);
  TermList operands;
  TermList modifiers;
  Strings opcodes;
  for (const std::string& name : page.names) {
    const auto forms = forms::forms_of(db::unqualified(name));
    if (!forms.empty()) opcodes.emplace_back(db::unqualified(name));
    explain_forms(guide, forms, operands, modifiers);
  }
  if (!opcodes.empty()) add_forms(page, guide, root, opcodes);
  operands.add_to(page, "operands", "Operands");
  modifiers.add_to(page, "modifiers", "Modifiers");
  add_availability(page);
}

}  // namespace clptx::importer
