// A form can have hundreds of thousands of mnemonics, too many to put to the matcher one by one. A decision diagram
// holds an answer for all of them, and is made by asking about one mnemonic of each class that the answer cannot tell
// apart.
#pragma once

#include <functional>

#include "model/forms/form.h"

namespace clptx::forms {

/// For each slot of a form, its word, which is empty if the slot is.
using Choice = Words;

std::string mnemonic_of(const Form& form, const Choice& choice);

/// All that an answer may depend on.
struct Dependence {
  /// Whether each of these applies. Once a forbidden one does, nothing else matters.
  std::vector<Condition> conditions;
  /// Bit i: the very word in slot i.
  std::uint32_t slots = 0;
};

/// Diagrams that share their nodes. A reference is the index of a node or, if negative, the complement of an answer.
class Diagrams {
 public:
  struct Node {
    std::size_t slot = 0;
    /// Where an empty slot leads, and then each of its words.
    std::vector<int> next;
    auto operator<=>(const Node&) const = default;
  };

  /// `answer` must not be negative.
  int add(const Form& form, const Dependence& dependence, const std::function<int(const Choice&)>& answer);

  /// Its answer is 1 for a mnemonic that is legal on some platform, and 0 for any other.
  int add_legality(const Form& form);

  /// Whether some mnemonic with an answer other than 0 has the given word, or none, in each of the given slots.
  [[nodiscard]] bool reaches(int root, const Form& form, const std::map<std::size_t, std::string_view>& given) const;

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

 private:
  class Builder;
  int intern(Node node);

  std::vector<Node> nodes_;
  std::map<Node, int> indexes_;
};

}  // namespace clptx::forms
