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
    const std::string choice = join(dotted_briefly(slot.words), "|");
    if (slot.optional) {
      text += "{" + choice + "}";
    } else {
      text += slot.words.size() > 1 ? "(" + choice + ")" : choice;
    }
  }
  return with_operands(text, form.parameters);
}

std::string with_operands(std::string_view mnemonic, const std::vector<Parameter>& parameters) {
  return std::string(mnemonic) + (parameters.empty() ? "" : " " + spelled(parameters));
}

std::vector<Parameter> flattened(const std::vector<Parameter>& parameters) {
  std::vector<Parameter> flat;
  for (const Parameter& parameter : parameters)
    append(flat, parameter.parts.empty() ? std::vector{parameter} : parameter.parts);
  return flat;
}

std::string type_text(const Parameter& parameter) {
  if (!parameter.resolved) return "";
  const bool has_count = parameter.lanes > 1 || !parameter.size.empty();
  std::string text = fmt::format("{}.{}", has_count ? fmt::format("{} × ", parameter.lanes) : "", parameter.type);
  if (parameter.shape == Shape::constant) text += ", a constant";
  if (parameter.shape == Shape::constant && !parameter.ranges.empty()) text += ": " + ranges_text(parameter);
  return text;
}

std::string ranges_text(const Parameter& parameter) {
  Strings allowed;
  for (const auto& [least, most] : parameter.ranges) {
    if (most > least + 1) {
      allowed.push_back(fmt::format("from {} to {}", least, most));
    } else {
      for (const std::int64_t value : {least, most}) add_once(allowed, std::to_string(value));
    }
  }
  return join_prose(allowed, "or");
}

std::string spelled(const Parameter& parameter) {
  std::string name = parameter.parts.empty() ? std::string(parameter.name) : spelled(parameter.parts);
  if (parameter.shape == Shape::address) return "[" + name + "]";
  if (parameter.shape == Shape::list) return "(" + name + ")";
  if (!parameter.parts.empty()) return "{" + name + "}";
  const std::string second = name == "p" ? "|q" : "|p";
  if (parameter.allows(Trait::paired)) return name + second;
  if (parameter.allows(Trait::pair)) return name + "{" + second + "}";
  if (parameter.allows(Trait::negation)) return "{!}" + name;
  return name;
}

std::string spelled(const std::vector<Parameter>& parameters) {
  std::string text;
  for (const Parameter& parameter : parameters) {
    const bool may_be_absent = parameter.optional || !parameter.only_with.empty();
    const std::string piece = (text.empty() ? "" : ", ") + spelled(parameter);
    // Modifiers may choose between two parameters of one name.
    if (!may_be_absent || !text.ends_with(piece + "}")) text += may_be_absent ? "{" + piece + "}" : piece;
  }
  return text;
}

}  // namespace clptx::forms
