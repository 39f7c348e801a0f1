#include "model/forms/listing.h"

#include <fmt/core.h>

#include <set>

#include "model/forms/slot_assignment.h"

namespace clptx::forms {
namespace {

/// Whether more modifiers can make the mnemonic legal. Each step fills a slot, which bounds the depth.
bool can_complete(const Form& form, SplitMnemonic& written, const Platform& platform) {
  const SlotAssignment fit(form, written);
  if (fit.unmatched > 0 || fit.misplaced) return false;
  const Condition* const condition = violated_condition(form, written.words, platform);
  if (!condition && !fit.missing) return true;
  return std::ranges::any_of(condition ? condition->none : fit.missing->words, [&](std::string_view word) {
    written.push(word);
    const bool found = can_complete(form, written, platform);
    written.pop();
    return found;
  });
}

void spell_out(const Form& form, std::size_t slot, SplitMnemonic& written, const auto& visit, const auto& is_done) {
  if (is_done()) return;
  if (slot == form.slots.size()) {
    visit();
    return;
  }
  if (form.slots[slot].optional) spell_out(form, slot + 1, written, visit, is_done);
  for (const std::string_view word : form.slots[slot].words) {
    written.push(word);
    spell_out(form, slot + 1, written, visit, is_done);
    written.pop();
  }
}

}  // namespace

std::vector<NextModifier> next_modifiers(std::string_view prefix, const Platform& platform, std::string_view suffix) {
  std::vector<NextModifier> found;
  for (const Form& form : forms_of(SplitMnemonic(prefix).opcode)) {
    if (!is_available(form, platform)) continue;
    for (const Slot& slot : form.slots) {
      for (const std::string_view word : slot.words) {
        const std::string mnemonic = fmt::format("{}.{}{}", prefix, word, suffix);
        SplitMnemonic written(mnemonic);
        // An open form accepts the word even if its slot is taken.
        const std::size_t index = std::ranges::count(prefix, '.');
        if (index > kMostModifiers || SlotAssignment(form, written).slots[index] == SlotAssignment::kUnmatched)
          continue;
        if (!can_complete(form, written, platform)) continue;
        auto entry = std::ranges::find(found, word, &NextModifier::word);
        if (entry == found.end()) entry = found.insert(entry, {.word = word, .role = slot.role});
        entry->completes = entry->completes || is_legal(form, written, platform);
      }
    }
  }
  return found;
}

Words opcodes(const Platform& platform) {
  Words found;
  for (const auto& [opcode, forms] : form_tables().forms) {
    if (std::ranges::any_of(forms, [&](const Form& form) { return is_available(form, platform); }))
      found.push_back(opcode);
  }
  return found;
}

std::vector<std::string> mnemonics(const Form& form, const Platform& platform, std::size_t limit) {
  Strings found;
  SplitMnemonic written(form.opcode);
  const auto visit = [&] {
    if (is_legal(form, written, platform)) found.push_back(written.text());
  };
  spell_out(form, 0, written, visit, [&] { return found.size() >= limit; });
  return found;
}

std::vector<std::string> mnemonics(std::string_view opcode, const Platform& platform, std::size_t limit) {
  Strings found;
  std::set<std::string> seen;
  for (const Form& form : forms_of(opcode)) {
    for (std::string& mnemonic : mnemonics(form, platform, limit - found.size())) {
      if (seen.insert(mnemonic).second) found.push_back(std::move(mnemonic));
    }
  }
  return found;
}

std::string synopsis(const Form& form) {
  std::string text(form.opcode);
  for (const Slot& slot : form.slots) {
    const std::string choice = join(dotted(slot.words), "|");
    if (slot.optional) {
      text += "{" + choice + "}";
    } else {
      text += slot.words.size() > 1 ? "(" + choice + ")" : choice;
    }
  }
  return with_operands(text + (form.open_modifiers ? "{…}" : ""), form, form.parameters);
}

std::string with_operands(std::string_view mnemonic, const Form& form, const std::vector<Parameter>& parameters) {
  std::string operands = spelled(parameters);
  if (form.open_operands) operands += operands.empty() ? "…" : ", …";
  return std::string(mnemonic) + (operands.empty() ? "" : " " + operands);
}

std::string spelled(const Parameter& parameter) {
  std::string name(parameter.name);
  if (parameter.shape == Shape::address) return "[" + name + "]";
  const std::string second = name == "p" ? "|q" : "|p";
  if (parameter.allows(Trait::paired)) return name + second;
  if (parameter.allows(Trait::pair)) return name + "{" + second + "}";
  if (parameter.allows(Trait::negation)) return "{!}" + name;
  return name;
}

std::string spelled(const std::vector<Parameter>& parameters) {
  std::string text;
  for (const Parameter& parameter : parameters) {
    const std::string piece = (text.empty() ? "" : ", ") + spelled(parameter);
    text += parameter.optional || !parameter.only_with.empty() ? "{" + piece + "}" : piece;
  }
  return text;
}

}  // namespace clptx::forms
