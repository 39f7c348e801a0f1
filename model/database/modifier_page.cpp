#include "model/database/modifier_page.h"

#include <set>

#include "model/database/ptx_guide.h"
#include "model/forms/form.h"
#include "model/forms/misspelling.h"

namespace clptx::db {
namespace {

std::set<std::string_view> words_of_long_series() {
  std::set<std::string_view> words;
  for (const auto& [opcode, forms] : forms::form_tables().forms) {
    for (const forms::Form& form : forms) {
      for (const forms::Slot& slot : form.slots) {
        if (slot.role == forms::kTypeRole || words.contains(slot.words.back())) continue;
        if (forms::dotted_briefly(slot.words).size() < slot.words.size())
          words.insert(slot.words.begin(), slot.words.end());
      }
    }
  }
  return words;
}

bool names_opcodes(const std::string& term) { return forms::form_tables().forms.contains(split(term, "!|").front()); }

}  // namespace

std::string modifier_page_id(std::string_view word) {
  static const std::set<std::string_view> in_series = words_of_long_series();
  return std::string(kModifierPagePrefix)
      .append(in_series.contains(word) ? replace_all(forms::without_numbers(word), "#", "N") : word);
}

bool may_select(std::string_view selector, std::string_view opcode) {
  return std::ranges::all_of(split(selector),
                             [&](const std::string& term) { return !names_opcodes(term) || selects(term, opcode); });
}

std::vector<const GlossaryEntry*> candidate_entries(const std::vector<GlossaryEntry>& own,
                                                    const std::vector<GlossaryEntry>& shared, std::string_view subject,
                                                    std::string_view opcode) {
  using Kind = GlossaryEntry::Kind;
  std::vector<const GlossaryEntry*> found;
  for (const Kind kind :
       subject.starts_with('.') ? std::vector{Kind::modifier, Kind::type} : std::vector{Kind::operand}) {
    for (const std::vector<GlossaryEntry>* glossary : {&own, &shared}) {
      for (const GlossaryEntry& entry : *glossary) {
        if (entry.kind != kind || !explains(entry, subject) || !may_select(entry.forms, opcode)) continue;
        found.push_back(&entry);
        if (std::ranges::all_of(split(entry.forms), names_opcodes)) return found;
      }
    }
  }
  return found;
}

}  // namespace clptx::db
