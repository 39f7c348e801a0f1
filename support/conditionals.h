#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

namespace clptx {

enum class ConditionalStep : std::uint8_t { none, opened, next_branch, closed, unmatched };

/// The `#if`s that are open at some point of a source, each with what the reader wants to remember of it.
template <class State = std::monostate>
class ConditionalStack {
 public:
  /// Takes the name of each directive in turn. If that opens a conditional, `state` is kept for it.
  ConditionalStep read(std::string_view directive, State state = {}) {
    if (directive.starts_with("if")) {
      open_.push_back(std::move(state));
      return ConditionalStep::opened;
    }
    if (directive != "endif" && !directive.starts_with("el")) return ConditionalStep::none;
    if (open_.empty()) return ConditionalStep::unmatched;
    if (directive != "endif") return ConditionalStep::next_branch;
    open_.pop_back();
    return ConditionalStep::closed;
  }

  [[nodiscard]] std::size_t depth() const { return open_.size(); }
  /// These need an open conditional.
  [[nodiscard]] State& innermost() { return open_.back(); }
  [[nodiscard]] const State& innermost() const { return open_.back(); }

 private:
  std::vector<State> open_;
};

}  // namespace clptx
