// Finds the forms nearest to an illegal mnemonic, and from them the modifier to blame and the repairs.

#include <fmt/core.h>

#include "model/forms/misspelling.h"
#include "model/forms/slot_assignment.h"

namespace clptx::forms {
namespace {

constexpr std::size_t kMostRepairs = 6;

// How far a form is from what was written. An author is surest of the types, and least sure of the rounding.
constexpr int kOrderCost = 1;
constexpr int kOtherRoundingCost = 2;
constexpr int kOtherNumberCost = 2;
constexpr int kModifierCost = 3;
constexpr int kOtherSignCost = 4;
constexpr int kOtherModifierCost = 5;
constexpr int kTypeCost = 8;
constexpr int kUnassembledCost = 8;
/// As for wgmma.fence in place of wgmma.mma_async.
constexpr int kOtherNameCost = 24;

/// An unknown word, such as .m64n7k3, has the role of the known ones that differ from it only in their numbers.
std::string_view role_of(std::string_view word) {
  const auto& roles = form_tables().roles;
  if (const auto found = roles.find(word); found != roles.end()) return found->second;
  if (std::ranges::none_of(word, is_digit)) return kOptionRole;
  const std::string pattern = without_numbers(word);
  const auto like = std::ranges::find_if(
      roles, [&](const auto& known) { return known.first[0] == word[0] && without_numbers(known.first) == pattern; });
  return like == roles.end() ? kOptionRole : like->second;
}

bool is_similar(std::string_view a, std::string_view b) {
  const auto found = form_tables().similar.find(a);
  return found != form_tables().similar.end() && found->second == b;
}

/// The cost of putting one of a slot's words in place of `word`, which has the same role.
int exchange_cost(std::string_view word, const Slot& slot) {
  if (slot.role != kRoundingRole && is_similar(word, slot.words[0])) return kOrderCost;
  if (slot.role != kTypeRole && without_numbers(word) == without_numbers(slot.words[0])) return kOtherNumberCost;
  if (slot.role != kTypeRole) return slot.role == kRoundingRole ? kOtherRoundingCost : kOtherModifierCost;
  const bool only_sign_differs = word[0] != 'f' && std::ranges::any_of(slot.words, [&](std::string_view type) {
                                   return type[0] != 'f' && type.substr(1) == word.substr(1);
                                 });
  return only_sign_differs ? kOtherSignCost : kTypeCost;
}

std::string one_of(const Words& words) { return join_prose(dotted_briefly(words), "or"); }

int gap_cost(std::string_view role) { return role == kTypeRole ? kTypeCost : kModifierCost; }

FaultKind kind_for(std::string_view role) { return role == kRoundingRole ? FaultKind::rounding : FaultKind::modifier; }

Fault unknown_opcode(const SplitMnemonic& written) {
  Fault fault{.kind = FaultKind::unknown_opcode,
              .end = written.offset(0),
              .message = fmt::format("'{}' is not a PTX instruction", written.opcode)};
  for (const auto& [opcode, forms] : form_tables().forms) {
    if (!is_misspelling(written.opcode, opcode)) continue;
    SplitMnemonic renamed = written;
    renamed.opcode = opcode;
    if (std::ranges::none_of(forms, [&](const Form& form) { return is_legal(form, renamed); })) continue;
    fault.repairs.push_back({.mnemonic = renamed.text()});
    fault.is_slip = fault.is_slip || is_surely_misspelling(written.opcode, opcode);
  }
  if (fault.repairs.size() == 1) fault.message += fmt::format("; did you mean {}?", fault.repairs[0].mnemonic);
  return fault;
}

class Explainer {
 public:
  explicit Explainer(const SplitMnemonic& written) : written_(written), words_(written.words) {
    for (const std::string_view word : words_) roles_.push_back(role_of(word));
    int least = std::numeric_limits<int>::max();
    for (const Form& form : forms_of(written.opcode)) {
      const SlotAssignment fit(form, written);
      const int distance = cost(form, fit);
      if (distance < least) nearest_.clear();
      least = std::min(least, distance);
      if (distance == least) nearest_.push_back({&form, fit});
    }
    std::ranges::stable_sort(nearest_, {}, [](const Candidate& candidate) { return candidate.fit.unmatched; });
  }

  Fault explain() {
    const auto& [form, fit] = nearest_[0];
    Fault fault;
    if (fit.unmatched > 0) {
      fault = unmatched_word(std::ranges::find(fit.slots, SlotAssignment::kUnmatched) - fit.slots.begin());
    } else if (fit.missing) {
      fault = missing(*fit.missing);
    } else if (fit.misplaced) {
      repair(nearest_[0], {}, form->slots[fit.slots[*fit.misplaced]].leading);
      fault = written_.fault(FaultKind::modifier, *fit.misplaced,
                             fmt::format(".{} is out of order", words_[*fit.misplaced]));
      if (!repairs_.empty()) fault.message += "; write " + repairs_[0].mnemonic;
    } else {
      fault = forbidden(*violated_condition(*form, words_));
    }
    fault.repairs = std::move(repairs_);
    fault.needed = requirement_with(*form, words_);
    fault.is_slip = std::ranges::any_of(words_, [this](std::string_view word) { return is_slip(word); });
    return fault;
  }

 private:
  struct Candidate {
    const Form* form;
    SlotAssignment fit;
  };

  [[nodiscard]] int cost(const Form& form, const SlotAssignment& fit) const {
    int cost = fit.misplaced ? kOrderCost : 0;
    if (form.requirement.version > form_tables().assembled) cost += kUnassembledCost;
    std::uint32_t exchanged = 0;
    const auto is_left = [&](std::size_t word) {
      return fit.slots[word] == SlotAssignment::kUnmatched && ((exchanged >> word) & 1U) == 0;
    };
    for (std::size_t i = 0; i < form.slots.size(); ++i) {
      const Slot& slot = form.slots[i];
      if (fit.has(i) || slot.optional) continue;
      std::size_t word = 0;
      while (word < words_.size() && (!is_left(word) || roles_[word] != slot.role)) ++word;
      if (word < words_.size() && slot.leading && slot.role == kOptionRole && is_known(words_[word]))
        cost += kOtherNameCost;
      cost += word < words_.size() ? exchange_cost(words_[word], slot) : gap_cost(slot.role);
      exchanged |= 1U << word;
    }
    for (std::size_t word = 0; word < words_.size() && fit.unmatched > 0; ++word) {
      if (is_left(word)) cost += gap_cost(roles_[word]);
    }
    if (const Condition* condition = violated_condition(form, words_))
      cost += condition->all.empty() ? kTypeCost : kModifierCost;
    return cost;
  }

  /// The mnemonic without the words that the nearest form has no place for.
  [[nodiscard]] std::string subject() const {
    SplitMnemonic kept;
    kept.opcode = written_.opcode;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (nearest_[0].fit.slots[i] != SlotAssignment::kUnmatched) kept.words.push_back(words_[i]);
    }
    return kept.text();
  }

  /// The words that the nearest forms have room for, in slots that pass a test.
  [[nodiscard]] Words free_words(const auto& test) const {
    Words words;
    for (const auto& [form, fit] : nearest_) {
      for (std::size_t i = 0; i < form->slots.size(); ++i) {
        if (fit.has(i) || !test(form->slots[i], fit)) continue;
        for (const std::string_view word : form->slots[i].words) add_once(words, word);
      }
    }
    return words;
  }

  [[nodiscard]] bool is_known(std::string_view word) const {
    return std::ranges::any_of(forms_of(written_.opcode), [&](const Form& form) { return form.has_slot_for(word); });
  }

  [[nodiscard]] bool is_slip(std::string_view word) const {
    if (is_known(word)) return false;
    return has_odd_number(word) ||
           std::ranges::any_of(free_words([](const Slot&, const SlotAssignment&) { return true; }),
                               [&](std::string_view meant) { return is_surely_misspelling(word, meant); });
  }

  /// Offers the mnemonic that is left without the unmatched words and `dropped`, and with `added`, if it is legal. Any
  /// other gap takes its slot's first word. A repair stays safe only if it changes one word at most.
  void repair(const Candidate& candidate, std::string_view added, bool safe, std::string_view dropped = {}) {
    const auto& [form, fit] = candidate;
    if (repairs_.size() == kMostRepairs) return;
    std::vector<std::pair<std::size_t, std::string_view>> placed;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (fit.slots[i] != SlotAssignment::kUnmatched && words_[i] != dropped)
        placed.emplace_back(fit.slots[i], words_[i]);
    }
    safe = safe && fit.unmatched <= 1;
    for (std::size_t i = 0; i < form->slots.size(); ++i) {
      const Slot& slot = form->slots[i];
      const bool takes_added = !fit.has(i) && contains(slot.words, added);
      if (!takes_added && (fit.has(i) || slot.optional)) continue;
      if (!takes_added && slot.role == kTypeRole) return;
      safe = safe && takes_added;
      const auto later = std::ranges::find_if(placed, [&](const auto& entry) { return entry.first > i; });
      placed.emplace(later, i, takes_added ? std::exchange(added, {}) : slot.words[0]);
    }
    if (!added.empty()) return;
    if (fit.misplaced || std::ranges::count(form->slots, true, &Slot::leading) > 0) std::ranges::sort(placed);
    SplitMnemonic repaired;
    repaired.opcode = written_.opcode;
    for (const auto& [slot, word] : placed) repaired.push(word);
    std::string mnemonic = repaired.text();
    if (is_legal(*form, repaired) && std::ranges::count(repairs_, mnemonic, &Repair::mnemonic) == 0)
      repairs_.push_back({.mnemonic = std::move(mnemonic), .safe = safe});
  }

  void repair_with(const Words& choices, bool safe = false) {
    for (const std::string_view word : choices) {
      for (const Candidate& candidate : nearest_) repair(candidate, word, safe);
    }
  }

  Fault missing(const Slot& slot) {
    const Words choices = free_words(
        [&](const Slot& other, const SlotAssignment& fit) { return &other == fit.missing && other.role == slot.role; });
    if (slot.role != kTypeRole) repair_with(choices);
    std::string what = one_of(choices);
    if (choices.size() > 1 && slot.role == kTypeRole) what = "a type: " + what;
    if (choices.size() > 1 && slot.role == kRoundingRole) what = "a rounding modifier: " + what;
    return written_.fault(kind_for(slot.role), words_.size(), fmt::format("{} needs {}", written_.text(), what));
  }

  Fault unmatched_word(std::size_t index) {
    const std::string_view word = words_[index];
    const std::string_view role = roles_[index];
    const auto blame = [&](std::string message) { return written_.fault(kind_for(role), index, std::move(message)); };
    const auto& [form, fit] = nearest_[0];
    if (written_.is_type(index)) return blame(wrong_type(index));
    if (std::ranges::count(words_, word) > 1 && fit.missing && fit.missing->role == role && role != kOptionRole) {
      repair_with(fit.missing->words);
      return blame(fmt::format("{} needs {} in place of one .{}", written_.text(), one_of(fit.missing->words), word));
    }
    if (std::ranges::count(words_, word) > 1 && is_known(word)) {
      repair(nearest_[0], {}, true);
      return blame(fmt::format(".{} is written twice", word));
    }
    if (contains(form->redundant.words, word)) {
      repair(nearest_[0], {}, true);
      return blame(fmt::format("{} takes no .{}, because {}", subject(), word, form->redundant.reason));
    }
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (fit.slots[i] == SlotAssignment::kUnmatched || !contains(form->slots[fit.slots[i]].words, word)) continue;
      repair(nearest_[0], {}, false);
      return blame(fmt::format(".{} cannot be combined with .{}", word, words_[i]));
    }
    return blame(unwanted(word, role));
  }

  std::string unwanted(std::string_view word, std::string_view role) {
    const auto& [form, fit] = nearest_[0];
    const bool is_rounding = role == kRoundingRole;
    const Words same_role =
        free_words([&](const Slot& slot, const SlotAssignment&) { return slot.role == role && role != kOptionRole; });
    Words near = free_words([](const Slot&, const SlotAssignment&) { return true; });
    const bool known = is_known(word) || is_rounding;
    std::erase_if(near, [&](std::string_view other) {
      return !is_similar(word, other) && (known || !is_misspelling(word, other));
    });
    // Between an integer and a float, only the spelling of the direction can be at fault.
    const bool has_integer = std::ranges::any_of(words_, [](std::string_view other) {
      const Type* const type = form_tables().type(other);
      return type && type->is_integer();
    });
    repair_with(near, is_rounding && fit.missing != nullptr && has_integer);
    if (repairs_.empty()) repair_with(same_role);
    if (!fit.missing || repairs_.empty()) repair(nearest_[0], {}, false);
    if (!same_role.empty() && (role != kTypeRole || near.empty()))
      return fmt::format("{} does not take .{}; it {} {}", subject(), word,
                         fit.missing && fit.missing->role == role ? "needs" : "takes", one_of(same_role));
    if (!is_known(word))
      return fmt::format("{} has no modifier .{}{}", written_.opcode, word,
                         near.empty() ? "" : fmt::format("; did you mean {}?", one_of(near)));
    return fmt::format(".{} does not apply to {}", word, subject());
  }

  std::string wrong_type(std::size_t index) {
    // Another form may be as near by changing another type, and then its choices are not for this one.
    Words choices = free_words([&](const Slot& slot, const SlotAssignment& fit) {
      return slot.role == kTypeRole && fit.slots[index] == SlotAssignment::kUnmatched &&
             fit.unmatched == nearest_[0].fit.unmatched;
    });
    std::erase(choices, words_[index]);
    if (choices.empty()) {
      repair(nearest_[0], {}, false);
      return fmt::format("{} takes no further type", subject());
    }
    const int bits = form_tables().type(words_[index])->bits;
    Words as_wide = choices;
    std::erase_if(as_wide, [&](std::string_view name) { return form_tables().type(name)->bits != bits; });
    repair_with(as_wide);
    return fmt::format("{} does not exist; in place of .{}, it takes {}", written_.text(), words_[index],
                       one_of(choices));
  }

  Fault forbidden(const Condition& condition) {
    Words culprits;
    for (const Words& group : condition.all) culprits.push_back(*std::ranges::find_first_of(words_, group));
    for (const std::string_view word : condition.none) repair(nearest_[0], word, false);
    for (const std::string_view word : culprits) repair(nearest_[0], {}, false, word);
    const std::size_t index =
        culprits.empty() ? words_.size() : std::ranges::find(words_, culprits[0]) - words_.begin();
    const Words needed = nearest_[0].form->among_slots(condition.none);
    const std::string together = join_prose(dotted(culprits), "and");
    return written_.fault(FaultKind::modifier, index,
                          needed.empty()
                              ? fmt::format("{} cannot have {} together", written_.opcode, together)
                              : fmt::format("{} with {} needs {}", written_.opcode, together, one_of(needed)));
  }

  const SplitMnemonic& written_;
  const Words& words_;
  Words roles_;
  std::vector<Candidate> nearest_;
  std::vector<Repair> repairs_;
};

}  // namespace

Fault explain(const SplitMnemonic& written) {
  if (written.words.size() > kMostModifiers)
    return written.fault(FaultKind::modifier, kMostModifiers, "no instruction has this many modifiers");
  if (const auto empty = std::ranges::find(written.words, ""); empty != written.words.end())
    return written.fault(FaultKind::modifier, empty - written.words.begin(), "a modifier must follow the dot");
  if (forms_of(written.opcode).empty()) return unknown_opcode(written);
  return Explainer(written).explain();
}

}  // namespace clptx::forms
