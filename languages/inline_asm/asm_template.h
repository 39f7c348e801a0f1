#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "languages/inline_asm/asm_statement.h"
#include "languages/ptx/syntax/module.h"

namespace clptx::lang::inline_asm {

/// What stands in a template's text for a macro.
inline constexpr std::string_view kMacroPlaceholder = "__macro";

/// A place where a template names an operand.
struct OperandUse {
  ptx::Range range;
  /// kNone for a name that no operand has, or a number too long to hold.
  std::uint32_t number = kNone;
  /// It is written as %r1, which a compiler reads as operand 1 with the modifier r.
  bool has_modifier = false;
};

/// The text that an asm statement gives the assembler, and where in the source each of its bytes comes from. Strings
/// are joined, escapes and line splices are undone, %% becomes %, and %[name] becomes %0. A macro stands as one name.
class AsmTemplate {
 public:
  AsmTemplate(std::string_view source, const AsmStatement& statement);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::vector<OperandUse>& uses() const { return uses_; }

  /// Whether the % at `offset` should be, and is not, written as %%.
  [[nodiscard]] bool has_single_percent(std::uint32_t offset) const;

  /// An operand is a part of a longer word, as in "ld.v%1.f32", so the text is not what the assembler gets.
  [[nodiscard]] bool pastes_operands() const { return pastes_operands_; }

  /// Its `escape` writes %% where that is needed.
  [[nodiscard]] const SourceMap& map() const { return map_; }
  /// The edit that writes the % at `offset` as %%.
  [[nodiscard]] Edit percent_doubling(std::uint32_t offset) const;

 private:
  void add(std::string_view bytes, const Span& origin);
  void add_piece(std::string_view source, const AsmPiece& piece);
  void expand_percents(const AsmStatement& statement);

  std::string text_;
  SourceMap map_;
  std::vector<OperandUse> uses_;
  bool doubles_percent_ = false;
  bool pastes_operands_ = false;
};

}  // namespace clptx::lang::inline_asm
