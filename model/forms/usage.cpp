#include "model/forms/usage.h"

#include <set>

#include "model/forms/diagram.h"

namespace clptx::forms {
namespace {

using Given = std::map<std::size_t, std::string_view>;

/// A form with its name and types settled.
struct TypedForm {
  const Form* form = nullptr;
  int legality = 0;
  Given given;
  std::string name;
  Words types;
  /// With its dot, if the form has only this one.
  std::string rounding;
};

std::vector<TypedForm> typed_forms(const Form& form, Diagrams& diagrams) {
  std::vector<TypedForm> all{
      {.form = &form, .legality = diagrams.add_legality(form), .name = std::string(form.opcode)}};
  for (std::size_t i = 0; i < form.slots.size(); ++i) {
    const Slot& slot = form.slots[i];
    const bool is_type = slot.role == kTypeRole;
    const bool is_name = slot.leading && !slot.optional;
    if (!is_type && !is_name && (slot.role != kRoundingRole || slot.optional || slot.words.size() > 1)) continue;
    std::vector<TypedForm> longer = slot.optional ? all : std::vector<TypedForm>{};
    for (TypedForm& without : longer) without.given[i] = "";
    for (const TypedForm& shorter : all) {
      for (const std::string_view word : slot.words) {
        TypedForm& typed = longer.emplace_back(shorter);
        typed.given[i] = word;
        if (is_type) typed.types.push_back(word);
        if (!is_type) (is_name ? typed.name : typed.rounding).append(".").append(word);
      }
    }
    all = std::move(longer);
  }
  std::erase_if(all, [&](const TypedForm& typed) { return !diagrams.reaches(typed.legality, form, typed.given); });
  return all;
}

bool can_have(const Diagrams& diagrams, const TypedForm& typed, std::size_t slot, std::string_view word) {
  if (word.empty() && !typed.form->slots[slot].optional) return false;
  if (const auto settled = typed.given.find(slot); settled != typed.given.end()) return settled->second == word;
  if (typed.legality < 0) return true;
  Given given = typed.given;
  given[slot] = word;
  return diagrams.reaches(typed.legality, *typed.form, given);
}

Necessity necessity_in(const Diagrams& diagrams, const TypedForm& typed, const Usage& usage) {
  Necessity most = Necessity::optional;
  for (std::size_t i = 0; i < typed.form->slots.size(); ++i) {
    const Slot& slot = typed.form->slots[i];
    const bool is_rival = contains(slot.words, usage.word) || (slot.role == usage.role && slot.role != kOptionRole);
    if (!is_rival || can_have(diagrams, typed, i, "")) continue;
    const bool has_other = std::ranges::any_of(
        slot.words, [&](std::string_view other) { return other != usage.word && can_have(diagrams, typed, i, other); });
    most = std::max(most, has_other ? Necessity::one_of_role : Necessity::required);
  }
  return most;
}

/// `peers` have one name and one list of types.
void add_usages(const Diagrams& diagrams, const std::vector<TypedForm>& peers, std::vector<Usage>& usages) {
  std::set<std::pair<std::string_view, std::string>> seen;
  for (const TypedForm& typed : peers) {
    for (std::size_t i = 0; i < typed.form->slots.size(); ++i) {
      const Slot& slot = typed.form->slots[i];
      const bool minds_rounding = slot.role != kRoundingRole && !typed.given.contains(i);
      const std::string instruction = typed.name + (minds_rounding ? typed.rounding : "");
      for (const std::string_view word : slot.words) {
        if (!can_have(diagrams, typed, i, word) || !seen.emplace(word, instruction).second) continue;
        Usage& usage = usages.emplace_back(Usage{.word = word,
                                                 .role = slot.role,
                                                 .opcode = typed.form->opcode,
                                                 .instruction = instruction,
                                                 .types = typed.types,
                                                 .necessity = Necessity::required});
        for (auto peer = peers.begin(); peer != peers.end() && usage.necessity != Necessity::optional; ++peer) {
          if (!minds_rounding || peer->rounding == typed.rounding)
            usage.necessity = std::min(usage.necessity, necessity_in(diagrams, *peer, usage));
        }
      }
    }
  }
}

}  // namespace

std::vector<Usage> usages_in(std::string_view opcode) {
  Diagrams diagrams;
  std::map<std::pair<std::string, Words>, std::size_t> places;
  std::vector<std::vector<TypedForm>> families;
  for (const Form& form : forms_of(opcode)) {
    for (TypedForm& typed : typed_forms(form, diagrams)) {
      const auto [place, is_new] = places.try_emplace({typed.name, typed.types}, families.size());
      if (is_new) families.emplace_back();
      families[place->second].push_back(std::move(typed));
    }
  }
  std::vector<Usage> usages;
  for (const std::vector<TypedForm>& peers : families) add_usages(diagrams, peers, usages);
  return usages;
}

Words opcodes_taking(std::string_view word) {
  Words opcodes;
  Diagrams diagrams;
  const auto takes_it = [&](const Form& form) {
    for (std::size_t i = 0; i < form.slots.size(); ++i) {
      if (contains(form.slots[i].words, word) && diagrams.reaches(diagrams.add_legality(form), form, {{i, word}}))
        return true;
    }
    return false;
  };
  for (const auto& [opcode, forms] : form_tables().forms) {
    if (std::ranges::any_of(forms, takes_it)) opcodes.push_back(opcode);
  }
  return opcodes;
}

}  // namespace clptx::forms
