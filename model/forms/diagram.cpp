#include "model/forms/diagram.h"

#include <set>

#include "model/forms/slot_assignment.h"
#include "support/error.h"

namespace clptx::forms {

std::string mnemonic_of(const Form& form, const Choice& choice) {
  std::string mnemonic(form.opcode);
  for (const std::string_view word : choice) {
    if (!word.empty()) mnemonic.append(".").append(word);
  }
  return mnemonic;
}

class Diagrams::Builder {
 public:
  /// A bit for each group of words that a condition asks for or against.
  using Groups = __uint128_t;

  Builder(Diagrams& diagrams, const Form& form, const Dependence& dependence,
          const std::function<int(const Choice&)>& answer)
      : diagrams_(diagrams), form_(form), exact_(dependence.slots), answer_(answer), later_(form.slots.size() + 1) {
    for (const Slot& slot : form.slots) groups_of_.emplace_back(slot.words.size());
    for (const Condition& condition : dependence.conditions) {
      Test test{.none = add_group(condition.none), .forbidden = condition.forbidden};
      for (const Words& group : condition.all) test.all |= add_group(group);
      tests_.push_back(test);
    }
  }

  /// `met` has the groups that the words so far are in, and `exact` those of the words that matter in themselves.
  int build(Groups met, const std::string& exact) {
    const std::size_t slot = choice_.size();
    const auto [known, is_new] = built_.try_emplace({slot, simplified(met, later_[slot]), exact});
    if (!is_new) return known->second;
    if (slot == form_.slots.size()) return known->second = ~answer_(choice_);
    const Words& words = form_.slots[slot].words;
    const bool is_exact = ((exact_ >> slot) & 1U) != 0;
    Node node{.slot = slot, .next = {0}};
    for (std::size_t i = 0; i < words.size(); ++i) {
      const bool is_like_last = !is_exact && i > 0 && groups_of_[slot][i] == groups_of_[slot][i - 1];
      node.next.push_back(is_like_last ? node.next.back()
                                       : step(words[i], met | groups_of_[slot][i],
                                              is_exact ? exact + "." + std::string(words[i]) : exact));
    }
    node.next[0] = form_.slots[slot].optional ? step("", met, is_exact ? exact + "." : exact) : node.next[1];
    return known->second = diagrams_.intern(std::move(node));
  }

 private:
  struct Test {
    Groups none = 0;
    Groups all = 0;
    bool forbidden = false;
  };

  Groups add_group(const Words& group) {
    const Groups bit = std::exchange(next_bit_, next_bit_ << 1U);
    if (next_bit_ == 0) throw Error("a form of {} has too many conditions", form_.opcode);
    for (std::size_t slot = 0; slot < form_.slots.size() && !group.empty(); ++slot) {
      for (std::size_t i = 0; i < groups_of_[slot].size(); ++i) {
        if (!contains(group, form_.slots[slot].words[i])) continue;
        groups_of_[slot][i] |= bit;
        for (std::size_t before = 0; before <= slot; ++before) later_[before] |= bit;
      }
    }
    return bit;
  }

  /// Forgets how far a condition came once it can no longer apply, so that more prefixes look alike.
  [[nodiscard]] Groups simplified(Groups met, Groups to_come) const {
    for (const Test& test : tests_) {
      if ((met & test.none) != 0 || (test.all & ~met & ~to_come) != 0) {
        met = (met & ~test.all) | test.none;
      } else if (test.forbidden && (test.all & ~met) == 0 && (test.none & to_come) == 0) {
        return ~Groups{0};
      }
    }
    return met;
  }

  int step(std::string_view word, Groups met, const std::string& exact) {
    choice_.push_back(word);
    const int reference = build(met, exact);
    choice_.pop_back();
    return reference;
  }

  Diagrams& diagrams_;
  const Form& form_;
  std::uint32_t exact_;
  const std::function<int(const Choice&)>& answer_;
  /// By slot: the groups that it or a later one has a word of.
  std::vector<Groups> later_;
  /// By slot and word.
  std::vector<std::vector<Groups>> groups_of_;
  Groups next_bit_ = 1;
  std::vector<Test> tests_;
  Choice choice_;
  std::map<std::tuple<std::size_t, Groups, std::string>, int> built_;
};

int Diagrams::intern(Node node) {
  if (std::ranges::adjacent_find(node.next, std::not_equal_to{}) == node.next.end()) return node.next.front();
  const auto [found, is_new] = indexes_.try_emplace(node, static_cast<int>(nodes_.size()));
  if (is_new) nodes_.push_back(std::move(node));
  return found->second;
}

int Diagrams::add(const Form& form, const Dependence& dependence, const std::function<int(const Choice&)>& answer) {
  if (!dependence.conditions.empty() || dependence.slots != 0)
    return Builder(*this, form, dependence, answer).build(0, "");
  Choice any;
  for (const Slot& slot : form.slots) any.push_back(slot.words.front());
  return ~answer(any);
}

int Diagrams::add_legality(const Form& form) {
  Dependence dependence{.conditions = form.conditions};
  std::erase_if(dependence.conditions, [](const Condition& condition) { return !condition.forbidden; });
  return add(form, dependence, [&](const Choice& choice) {
    const std::string mnemonic = mnemonic_of(form, choice);
    return is_legal(form, SplitMnemonic(mnemonic)) ? 1 : 0;
  });
}

bool Diagrams::reaches(int root, const Form& form, const std::map<std::size_t, std::string_view>& given) const {
  std::set<int> seen;
  for (std::vector<int> pending{root}; !pending.empty();) {
    const int reference = pending.back();
    pending.pop_back();
    if (reference < ~0) return true;
    if (reference < 0 || !seen.insert(reference).second) continue;
    const Node& node = nodes_[reference];
    const Words& words = form.slots[node.slot].words;
    if (const auto word = given.find(node.slot); word == given.end()) {
      std::ranges::unique_copy(node.next, std::back_inserter(pending));
    } else {
      pending.push_back(
          node.next[word->second.empty() ? 0 : 1 + std::ranges::find(words, word->second) - words.begin()]);
    }
  }
  return false;
}

}  // namespace clptx::forms
