#include "model/forms/digest.h"

#include "model/forms/match.h"

namespace clptx::forms {
namespace {

Words words_in(const Slot& slot, const Words& group, bool is_in = true) {
  Words words = slot.words;
  std::erase_if(words, [&](std::string_view word) { return contains(group, word) != is_in; });
  return words;
}

Words words_in(const std::vector<Slot>& slots, const Words& group) {
  Words words;
  for (const Slot& slot : slots) {
    for (const std::string_view word : words_in(slot, group)) add_once(words, word);
  }
  return words;
}

bool always_has(const std::vector<Slot>& slots, const Words& group) {
  return std::ranges::any_of(slots,
                             [&](const Slot& slot) { return !slot.optional && words_in(slot, group, false).empty(); });
}

/// Whether the tables forbid a form's plainest mnemonic only because another form has it.
bool only_avoids_overlap(const Condition& condition, const DigestRow& row) {
  if (!condition.forbidden || !condition.all.empty()) return false;
  std::string plainest(row.form->opcode);
  for (const Slot& slot : row.slots) {
    if (!slot.optional) plainest.append(".").append(slot.words.front());
  }
  return !readings_of(plainest).empty();
}

/// Takes a ban on optional words, or on leaving a slot empty, into the slots. Returns whether it could.
bool absorb_ban(const Condition& ban, std::vector<Slot>& slots) {
  if (ban.all.size() == 1 && ban.none.empty()) {
    for (Slot& slot : slots) slot.words = words_in(slot, ban.all.front(), false);
    return true;
  }
  const auto has_some = [&](const Slot& slot) { return !words_in(slot, ban.none).empty(); };
  if (!ban.all.empty() || std::ranges::count_if(slots, has_some) != 1) return false;
  Slot& slot = *std::ranges::find_if(slots, has_some);
  slot.words = words_in(slot, ban.none);
  slot.optional = false;
  return true;
}

class Digester {
 public:
  explicit Digester(bool cuts_freely) : cuts_freely_(cuts_freely) {}

  void add(DigestRow row) {
    for (const Condition& source : row.form->conditions) {
      const auto condition = within(source, row.slots);
      if (!condition || (source.forbidden && only_avoids_overlap(source, row))) continue;
      if (condition->all.empty() && condition->none.empty() && !condition->only_on) {
        if (condition->forbidden) return;
        row.requirement.add(condition->requirement);
      } else if (condition->forbidden && absorb_ban(*condition, row.slots)) {
        add(std::move(row));
        return;
      }
    }
    row.requirement = of_note(row.requirement);
    for (const Caveat& caveat : caveats_of(row)) {
      if (cut(row, caveat.condition)) return;
    }
    merge(std::move(row));
  }

  std::vector<DigestRow> take() && {
    for (DigestRow& row : rows_) row.caveats = caveats_of(row);
    return std::move(rows_);
  }

 private:
  static std::vector<Caveat> caveats_of(const DigestRow& row) {
    std::vector<Caveat> caveats;
    for (const Condition& source : row.form->conditions) {
      const auto condition = within(source, row.slots);
      Requirement raised = row.requirement;
      raised.add(source.requirement);
      if (condition && (source.forbidden ? !only_avoids_overlap(source, row) : of_note(raised) != row.requirement))
        caveats.push_back({.condition = *condition, .source = &source});
    }
    return caveats;
  }

  /// Cuts the row in two at a slot that must be filled, if that helps to settle the condition.
  bool cut(const DigestRow& row, const Condition& condition) {
    std::vector<Words> groups = condition.all;
    if (!condition.none.empty()) groups.push_back(condition.none);
    const auto optional_groups = std::ranges::count_if(groups, [&](const Words& group) {
      return std::ranges::any_of(row.slots,
                                 [&](const Slot& slot) { return slot.optional && !words_in(slot, group).empty(); });
    });
    if (condition.forbidden ? optional_groups > (cuts_freely_ ? 1 : 0) : groups.size() > 1) return false;
    for (const Words& group : groups) {
      const auto slot = std::ranges::find_if(row.slots, [&](const Slot& one) {
        const bool is_main =
            (cuts_freely_ || one.words.size() <= kShortChoice) && (one.role == kTypeRole || one.role == "shape");
        return !one.optional && (condition.forbidden || is_main) && !words_in(one, group).empty();
      });
      if (slot == row.slots.end()) continue;
      const bool has_first = contains(group, slot->words.front());
      for (const bool is_in : {has_first, !has_first}) {
        DigestRow part = row;
        part.slots[slot - row.slots.begin()].words = words_in(*slot, group, is_in);
        add(std::move(part));
      }
      return true;
    }
    return false;
  }

  /// Joins the row to an earlier one that differs in the words of one slot and in nothing else.
  void merge(DigestRow row) {
    for (auto other = rows_.begin(); other != rows_.end(); ++other) {
      if (other->form != row.form || other->requirement != row.requirement) continue;
      std::vector<std::size_t> differing;
      for (std::size_t i = 0; i < row.slots.size(); ++i) {
        if (row.slots[i].words != other->slots[i].words || row.slots[i].optional != other->slots[i].optional)
          differing.push_back(i);
      }
      if (differing.size() != 1 || row.form->slots[differing[0]].optional) continue;
      Words& words = row.slots[differing[0]].words;
      append(words, other->slots[differing[0]].words);
      words = words_in(row.form->slots[differing[0]], words);
      rows_.erase(other);
      merge(std::move(row));
      return;
    }
    rows_.push_back(std::move(row));
  }

  static constexpr std::size_t kShortChoice = 6;

  bool cuts_freely_;
  std::vector<DigestRow> rows_;
};

}  // namespace

Requirement of_note(Requirement requirement) {
  if (requirement.allows(kOldestTargetOfNote)) requirement.targets.clear();
  if (requirement.version <= kOldestVersionOfNote) requirement.version = {};
  return requirement;
}

std::optional<Condition> within(const Condition& condition, const std::vector<Slot>& slots) {
  if (always_has(slots, condition.none)) return std::nullopt;
  Condition left = condition;
  left.all.clear();
  left.none = words_in(slots, condition.none);
  for (const Words& group : condition.all) {
    if (always_has(slots, group)) continue;
    left.all.push_back(words_in(slots, group));
    if (left.all.back().empty()) return std::nullopt;
  }
  return left;
}

std::vector<DigestRow> digest(const std::vector<const Form*>& forms) {
  Digester digester(forms.size() > 1);
  for (const Form* form : forms) digester.add({.form = form, .slots = form->slots, .requirement = form->requirement});
  return std::move(digester).take();
}

std::vector<SlotKey> slot_keys(const std::vector<Slot>& slots) {
  std::vector<SlotKey> keys;
  std::map<std::string_view, int> counts;
  for (const Slot& slot : slots) {
    const std::string_view role = slot.leading ? "" : slot.role;
    keys.push_back({.role = role, .position = role == kOptionRole ? 0 : counts[role]++});
  }
  return keys;
}

}  // namespace clptx::forms
