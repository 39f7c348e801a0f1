// Reaching definitions on the syntax tree, so that a rule can see through `t = f(x); g(t)`. The analysis is
// conservative: where control flow, a pointer or a partial write leaves doubt, it gives no answer.
#pragma once

#include <unordered_map>

#include "languages/opencl/analysis/syntax.h"

namespace clptx::lang::opencl {

class DataFlow {
 public:
  explicit DataFlow(const Unit& unit) : unit_(unit) {}

  /// For a reference, the expression whose value the variable holds there, or none.
  Syntax definition(Syntax reference);

  /// The expression behind any number of variables; `node` itself if it is no variable of known value.
  Syntax source(Syntax node);

  /// For a call of the user's function that has one `return`, the expression returned. Its parameters are unknown.
  Syntax result(Syntax call);

  /// Whether two expressions have no side effects and give one value, each where it stands.
  bool same_value(Syntax a, Syntax b);

  /// The references to a variable, in the order of the source.
  const std::vector<Syntax>& uses(Syntax variable) { return accesses(variable).uses; }

 private:
  struct Accesses {
    std::vector<Syntax> uses;
    /// What changes the variable or a part of it, in the order in which they end.
    std::vector<Syntax> writes;
    /// The same for what it points to.
    std::vector<Syntax> stores;
    bool escapes = false;
  };

  const Accesses& accesses(Syntax variable);
  void record(Syntax reference);
  bool is_unchanged(Syntax a, Syntax b);
  bool same_within(Syntax a, Syntax b, int& budget);

  const Unit& unit_;
  /// By the variable's index. A function is read when one of its variables is first asked about.
  std::unordered_map<std::uint32_t, Accesses> accesses_;
  /// By the index of a function that has been read, or kNone for the file scope: whether it has labels.
  std::unordered_map<std::uint32_t, bool> has_labels_;
  /// By the function's Node::text.
  std::unordered_map<std::uint32_t, Syntax> results_;
};

/// Whether no run passes through both nodes, since they are in different arms of one choice.
bool are_exclusive(Syntax earlier, Syntax later);

}  // namespace clptx::lang::opencl
