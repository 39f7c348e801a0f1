#pragma once

#include <set>
#include <span>
#include <string_view>

#include "support/c_lexer.h"
#include "support/conditionals.h"

namespace clptx::lang::inline_asm {

/// Follows `#if` through a file, to tell which code depends on the GPU's architecture or on a recent toolkit.
/// It evaluates only 0 and 1.
class ArchitectureGuards {
 public:
  /// Takes each directive in turn, as the tokens after its "#".
  void read(std::span<const CToken> directive);

  [[nodiscard]] bool is_dead() const { return open_.depth() > 0 && open_.innermost().is_dead; }
  [[nodiscard]] bool is_guarded() const { return open_.depth() > 0 && open_.innermost().is_guarded; }
  [[nodiscard]] bool awaits_toolkit() const { return open_.depth() > 0 && open_.innermost().awaits_toolkit; }

  /// Whether a name tells of the architecture: by its words, as `__CUDA_ARCH__` and `HAS_TANH` do, or because this file
  /// defines it from such a name or under such a guard.
  [[nodiscard]] bool is_about_architecture(std::string_view name) const;

 private:
  struct Conditional {
    bool is_dead = false;
    bool is_guarded = false;
    bool awaits_toolkit = false;
    /// No later branch can be taken.
    bool is_settled = false;
  };

  void enter_branch(std::span<const CToken> condition);
  void define(std::span<const CToken> definition);
  [[nodiscard]] bool mentions_architecture(std::span<const CToken> tokens) const;
  [[nodiscard]] bool asks_for_toolkit(std::span<const CToken> tokens) const;

  ConditionalStack<Conditional> open_;
  std::set<std::string_view> derived_;
  /// The macros that this file defines from a test for a recent toolkit, or under one.
  std::set<std::string_view> toolkit_macros_;
  /// The X of an `#ifndef X` that was the last directive, and what held for the code before it.
  std::string_view include_guard_;
  Conditional before_;
};

}  // namespace clptx::lang::inline_asm
