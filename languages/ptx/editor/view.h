// What every PTX feature starts from: a file or an asm template, parsed. Offsets and spans are in the module's text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// Where the cursor is in its statement, which may be half typed.
struct Cursor {
  enum class Place : std::uint8_t {
    /// In a comment, a string or the name of a label.
    nowhere,
    guard,
    /// In an instruction's opcode or modifiers, or where a statement can start.
    mnemonic,
    operands,
    directive,
  };

  Place place = Place::nowhere;
  /// The whole mnemonic, or the first directive. It may be empty.
  Range head;
  /// Counts from 0.
  std::size_t operand = 0;
  /// Within the operand's braces, from 0.
  int element = 0;
  /// Inside the brackets of an address.
  bool in_address = false;
};

class View {
 public:
  /// The module must outlive the view.
  explicit View(const Module& module);

  [[nodiscard]] const Module& module() const { return module_; }

  [[nodiscard]] const std::vector<Range>& comments() const { return comments_; }

  /// The text, with blanks for comments and for what is in strings.
  [[nodiscard]] std::string_view code() const { return code_; }
  [[nodiscard]] std::string_view code(Range range) const { return code().substr(range.begin, range.end - range.begin); }

  /// The code without its white space.
  [[nodiscard]] std::string squeezed(Range range) const;

  /// An offset beyond the text is nowhere.
  [[nodiscard]] Cursor cursor(std::uint32_t offset) const;

  /// The name, number or modifier that ends at or holds `offset`, with its % or dot. It may be empty.
  [[nodiscard]] Range word_before(std::uint32_t offset) const;

  /// The same, but where two touch, the one that starts at `offset`.
  [[nodiscard]] Range word_under(std::uint32_t offset) const;

  /// The operand that the cursor's instruction takes there, in its likeliest form. Nothing if the mnemonic is not
  /// legal.
  [[nodiscard]] std::optional<Parameter> parameter_at(const Cursor& cursor) const;

 private:
  const Module& module_;

  std::string code_;
  std::vector<Range> comments_;
  std::vector<Range> strings_;
};

constexpr bool is_ptx_name_char(char c) { return is_word_char(c) || c == '$'; }

/// A declaration on one line, cut short if it is long, and without the body of a function.
std::string declaration_of(const View& view, const Symbol& symbol);

}  // namespace clptx::lang::ptx
