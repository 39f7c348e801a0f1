#include "docgen/import/form_sections.h"

#include <fmt/core.h>

#include <cctype>
#include <map>

#include "model/database/ptx_guide.h"
#include "model/forms/listing.h"

namespace clptx::importer {
namespace {

/// Writes one line for each form, with a name in capitals for each long choice of words.
class Synopsis {
 public:
  void add(forms::Form form) {
    newest_ = std::max(newest_, form.requirement.version);
    for (const forms::Condition& condition : form.conditions) {
      if (!caveat_of(form, condition).empty()) newest_ = std::max(newest_, condition.requirement.version);
    }
    Strings caveats = caveats_of(form);
    if (caveats.size() > kMostCaveats) {
      caveats.clear();
      omits_caveats_ = true;
    }
    for (forms::Slot& slot : form.slots) abbreviate(slot);
    std::string needs = db::describe(form.requirement);
    if (form.withdrawn)
      needs += fmt::format("{}withdrawn from {}", needs.empty() ? "" : "; ", db::describe(*form.withdrawn));
    rows_.emplace_back(forms::synopsis(form), needs);
    for (const std::string& caveat : caveats) rows_.emplace_back("", caveat);
  }

  [[nodiscard]] Blocks blocks() const {
    constexpr std::size_t kLastColumn = 60;
    std::size_t column = 0;
    for (const auto& [form, remark] : rows_) {
      if (form.size() <= kLastColumn) column = std::max(column, form.size());
    }
    Strings lines;
    for (const auto& [form, remark] : rows_)
      lines.push_back(remark.empty() ? form : fmt::format("{:<{}}  // {}", form, column, remark));
    if (!legend_.empty()) lines.emplace_back();
    append(lines, legend_);
    Blocks blocks{code_block(join(lines, "\n"), "ptx")};
    if (omits_caveats_) {
      blocks.push_back(paragraph({{.text = "Some combinations need a newer target, or are illegal. Give "},
                                  code_run("clptx doc"),
                                  {.text = " a whole mnemonic to find out."}}));
    }
    if (const forms::IsaVersion assembled = forms::form_tables().assembled; newest_ > assembled) {
      blocks.push_back(paragraph(fmt::format(
          "What needs an ISA after {} is from the manual; no assembler has checked it.", assembled.text())));
    }
    return blocks;
  }

 private:
  static constexpr std::size_t kLongestChoice = 22;
  static constexpr std::size_t kMostCaveats = 4;
  /// What an older target than this lacks is of no use to a reader.
  static constexpr int kOldestOfNote = 50;

  void abbreviate(forms::Slot& slot) {
    const std::string choice = join(forms::dotted(slot.words), " ");
    if (slot.words.size() < 3 || choice.size() <= kLongestChoice) return;
    const auto [named, is_new] = names_.try_emplace(choice);
    if (is_new) {
      std::string name = replace_all(slot.role, " ", "_");
      for (char& c : name) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
      const int use = ++uses_[name];
      named->second = use == 1 ? name : name + std::to_string(use);
      legend_.push_back(fmt::format("// .{} is one of {}", named->second, choice));
    }
    slot.words = {named->second};
  }

  static std::string caveat_of(const forms::Form& form, const forms::Condition& condition) {
    forms::Requirement needed = form.requirement;
    needed.add(condition.requirement);
    const bool is_recent = !needed.targets.empty() && needed.targets.front().number >= kOldestOfNote;
    if (!condition.forbidden && (needed == form.requirement || !is_recent)) return "";
    Strings present;
    for (const forms::Words& choice : condition.all) {
      const forms::Words possible = form.among_slots(choice);
      if (possible.empty()) return "";
      present.push_back(join(forms::dotted(possible), "|"));
    }
    const forms::Words absent = form.among_slots(condition.none);
    const auto is_ruled_out = [&](const forms::Slot& slot) {
      return !slot.optional && std::ranges::all_of(slot.words, [&](auto word) { return contains(absent, word); });
    };
    if (std::ranges::any_of(form.slots, is_ruled_out)) return "";
    Strings parts;
    if (!present.empty()) parts.push_back("with " + join(present, " and "));
    if (!absent.empty()) parts.push_back("without " + join(forms::dotted(absent), "|"));
    if (condition.only_on) parts.push_back("on " + condition.only_on->text());
    return fmt::format("  {}: {}", join(parts, " "), condition.forbidden ? "not allowed here" : db::describe(needed));
  }

  static Strings caveats_of(const forms::Form& form) {
    Strings caveats;
    for (const forms::Condition& condition : form.conditions) {
      if (const std::string caveat = caveat_of(form, condition); !caveat.empty()) add_once(caveats, caveat);
    }
    return caveats;
  }

  std::vector<std::pair<std::string, std::string>> rows_;
  /// By choice of words.
  std::map<std::string, std::string> names_;
  std::map<std::string, int> uses_;
  Strings legend_;
  bool omits_caveats_ = false;
  forms::IsaVersion newest_;
};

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
      Text term{code_run(join(terms, ", "))};
      if (!forms.empty() && std::ranges::count(order, terms.front()) > 1) term.push_back({.text = " (" + forms + ")"});
      list.children.push_back(item(meaning, term));
    }
    const auto back_matter = std::ranges::find_if(
        page.sections, [](const Section& section) { return section.id == "example" || section.id == "seealso"; });
    page.sections.insert(back_matter, {.id = std::move(id), .title = std::move(title), .blocks = {list}});
  }

 private:
  struct Entry {
    Strings terms;
    Text meaning;
    std::string forms;
  };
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

void list_glossary(const db::Page& page, GlossaryEntry::Kind kind, TermList& list) {
  for (const GlossaryEntry& entry : page.glossary) {
    if (entry.kind != kind) continue;
    for (const std::string& subject : entry.subjects) list.add(subject, entry, "");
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

void add_form_sections(db::Page& page, const std::vector<GlossaryEntry>& shared) {
  const db::Guide guide({}, page, shared);
  Synopsis synopsis;
  TermList operands;
  TermList modifiers;
  TermList types;
  bool has_forms = false;
  for (const std::string& name : page.names) {
    const auto forms = forms::forms_of(db::unqualified(name));
    has_forms = has_forms || !forms.empty();
    for (const forms::Form& form : forms) synopsis.add(form);
    explain_forms(guide, forms, operands, modifiers);
  }
  if (has_forms) {
    page.sections.insert(page.sections.begin(), {.id = "synopsis", .title = "Synopsis", .blocks = synopsis.blocks()});
  } else {
    list_glossary(page, GlossaryEntry::Kind::modifier, modifiers);
    list_glossary(page, GlossaryEntry::Kind::type, types);
  }
  operands.add_to(page, "operands", "Operands");
  modifiers.add_to(page, "modifiers", "Modifiers");
  types.add_to(page, "types", "Types");
  add_availability(page);
}

}  // namespace clptx::importer
