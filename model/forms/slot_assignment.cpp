#include "model/forms/slot_assignment.h"

namespace clptx::forms {
namespace {

bool has_any(const Words& words, const Words& wanted) {
  return std::ranges::find_first_of(words, wanted) != words.end();
}

/// Types go by position, so that a wrong one does not push the others about.
std::uint8_t slot_for_type(const Form& form, std::string_view word, std::size_t position) {
  for (std::size_t i = 0; i < form.slots.size(); ++i) {
    if (form.slots[i].role == kTypeRole && position-- == 0)
      return contains(form.slots[i].words, word) ? static_cast<std::uint8_t>(i) : SlotAssignment::kUnmatched;
  }
  return SlotAssignment::kUnmatched;
}

std::uint8_t free_slot_for(const Form& form, const SlotAssignment& fit, std::string_view word) {
  for (std::size_t i = 0; i < form.slots.size(); ++i) {
    if (!fit.has(i) && contains(form.slots[i].words, word)) return static_cast<std::uint8_t>(i);
  }
  return SlotAssignment::kUnmatched;
}

/// Slots of one role keep their order, as a copy's two state spaces must.
bool is_out_of_order(const Form& form, const SlotAssignment& fit, std::size_t index) {
  const Slot& slot = form.slots[index];
  if (slot.leading) return true;
  for (std::size_t later = index + 1; later < form.slots.size() && slot.role != kOptionRole; ++later) {
    if (fit.has(later) && form.slots[later].role == slot.role) return true;
  }
  return false;
}

}  // namespace

SplitMnemonic::SplitMnemonic(std::string_view mnemonic) : opcode(mnemonic.substr(0, mnemonic.find('.'))) {
  for (std::size_t dot = opcode.size(); dot < mnemonic.size() && words.size() <= kMostModifiers;) {
    const std::size_t next = std::min(mnemonic.find('.', dot + 1), mnemonic.size());
    push(mnemonic.substr(dot + 1, next - dot - 1));
    dot = next;
  }
}

void SplitMnemonic::push(std::string_view word) {
  if (form_tables().type(word)) types |= 1U << words.size();
  words.push_back(word);
}

void SplitMnemonic::pop() {
  words.pop_back();
  types &= ~(1U << words.size());
}

std::uint32_t SplitMnemonic::offset(std::size_t index) const {
  std::size_t offset = opcode.size();
  for (std::size_t i = 0; i < index; ++i) offset += 1 + words[i].size();
  return static_cast<std::uint32_t>(offset);
}

std::string SplitMnemonic::text() const {
  std::string text(opcode);
  for (const std::string_view word : words) text.append(".").append(word);
  return text;
}

Fault SplitMnemonic::fault(FaultKind kind, std::size_t index, std::string message) const {
  const bool whole = index >= words.size();
  return {.kind = kind,
          .begin = whole ? 0 : offset(index),
          .end = offset(whole ? words.size() : index + 1),
          .message = std::move(message)};
}

SlotAssignment::SlotAssignment(const Form& form, const SplitMnemonic& written) {
  const std::size_t count = std::min(written.words.size(), slots.size());
  std::size_t word = 0;
  for (std::size_t i = 0; i < form.slots.size() && form.slots[i].leading && word < count; ++i) {
    if (contains(form.slots[i].words, written.words[word])) {
      slots[word++] = static_cast<std::uint8_t>(i);
      filled |= 1U << i;
    } else if (!form.slots[i].optional) {
      break;
    }
  }
  for (std::size_t types = 0; word < count; ++word) {
    const std::string_view text = written.words[word];
    const std::uint8_t slot = slots[word] =
        written.is_type(word) ? slot_for_type(form, text, types++) : free_slot_for(form, *this, text);
    if (slot == kUnmatched) {
      ++unmatched;
      continue;
    }
    if (!misplaced && is_out_of_order(form, *this, slot)) misplaced = word;
    filled |= 1U << slot;
  }
  for (std::size_t i = 0; i < form.slots.size() && !missing; ++i) {
    if (!has(i) && !form.slots[i].optional) missing = &form.slots[i];
  }
}

bool applies(const Condition& condition, const Words& words) {
  return std::ranges::all_of(condition.all, [&](const Words& group) { return has_any(words, group); }) &&
         !has_any(words, condition.none);
}

const Condition* violated_condition(const Form& form, const Words& words, const Platform& platform) {
  for (const Condition& condition : form.conditions) {
    if (condition.only_on && condition.only_on != platform.target) continue;
    if ((condition.forbidden || !condition.requirement.allows(platform)) && applies(condition, words))
      return &condition;
  }
  return nullptr;
}

Requirement requirement_with(const Form& form, const Words& words) {
  Requirement requirement = form.requirement;
  for (const Condition& condition : form.conditions) {
    if (!condition.only_on && applies(condition, words)) requirement.add(condition.requirement);
  }
  return requirement;
}

bool is_withdrawn(const Form& form, const Platform& platform) {
  return form.withdrawn && (platform.target || form.withdrawn->targets.empty()) && form.withdrawn->allows(platform);
}

bool is_available(const Form& form, const Platform& platform) {
  return form.requirement.allows(platform) && !is_withdrawn(form, platform);
}

bool is_legal(const Form& form, const SplitMnemonic& written, const Platform& platform) {
  const SlotAssignment fit(form, written);
  return fit.unmatched == 0 && !fit.misplaced && fit.missing == nullptr && is_available(form, platform) &&
         violated_condition(form, written.words, platform) == nullptr;
}

}  // namespace clptx::forms
