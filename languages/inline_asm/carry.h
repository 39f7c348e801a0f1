// Whether the carry flag may have been set before an asm statement.
#pragma once

#include <set>
#include <unordered_map>

#include "languages/inline_asm/asm_statement.h"

namespace clptx::lang::inline_asm {

inline constexpr std::string_view kCarryModifier = "cc";

/// These go by the text of the template, which may be in any assembly language.
bool may_read_carry(std::string_view source, const AsmStatement& statement);
bool may_set_carry(std::string_view source, const AsmStatement& statement);

/// The text of each function's and each macro's body, by its name. A function's head can have several names.
using Bodies = std::unordered_multimap<std::string_view, std::string_view>;

/// The functions and macros that a source can use.
class CarryCallees {
 public:
  /// Unless `is_complete`, there may be others, which may do anything. Otherwise a function with no body is compiled
  /// apart, and the flag does not outlast the call.
  CarryCallees(Bodies bodies, bool is_complete) : bodies_(std::move(bodies)), is_complete_(is_complete) {}

  /// Whether one that `code` names may set the flag, itself or through others.
  bool may_set_carry(std::string_view code);

 private:
  Bodies bodies_;
  bool is_complete_;
  /// The names that are known not to.
  std::set<std::string_view> harmless_;
};

}  // namespace clptx::lang::inline_asm
