// One asm statement as it is written, in whatever assembly language. The spans of operands have kOuterFile, since they
// lie outside the region that the template is.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "support/c_lexer.h"
#include "support/source_map.h"

namespace clptx::lang::inline_asm {

/// A part of a template: a string literal, or a run of other tokens, which only the preprocessor could make sense of.
struct AsmPiece {
  enum class Kind : std::uint8_t { string, raw_string, macro };

  Kind kind = Kind::string;
  /// Without the quotes.
  Span span;
};

struct AsmOperand {
  enum class Value : std::uint8_t { unknown, none, assigned };

  Span span;
  /// The x of [x] "=r"(y).
  std::string_view name;
  /// Without the quotes. Empty if a macro gives it.
  std::string_view constraint;
  Span constraint_span;
  /// Without the parentheses.
  Span expression;
  bool is_output = false;
  /// No macro at or before it can stand for several operands, so its place in the list is its number.
  bool is_certain = true;
  /// What the function has given an output's variable so far. It is looked up only if the template has a guard.
  Value earlier_value = Value::unknown;
};

/// What the code around a statement says about it.
struct AsmContext {
  /// An `#if` leaves it out.
  bool is_dead = false;

  /// An `#if` that has not been decided may leave it out.
  bool is_conditional = false;
  /// The C++ around it, or the use of its macro, may keep it from some targets.
  bool is_guarded = false;
  bool is_in_macro = false;
  /// It may be compiled only by toolkits that are newer than the form tables.
  bool awaits_toolkit = false;
  /// It is in OpenCL C, and not in CUDA, C or C++.
  bool is_opencl = false;
  /// Its function is `__device__` or `__global__`, and not `__host__`.
  bool is_device_code = false;
  /// Something that runs before it in its function may set the carry flag, or its function is not known.
  bool may_have_carry = false;
  /// The compiler may put it into one function twice: it is in a macro, a loop, or a function that can be inlined.
  bool may_be_copied = false;
  /// An earlier template of its function has opened a brace and not closed it.
  bool is_in_asm_braces = false;

  /// Tells its function or macro from others.
  std::uint32_t function = kNone;
  std::string_view function_name;
};

struct AsmStatement {
  /// From the keyword to the closing parenthesis, or as far as it has been typed.
  Span span;
  /// Empty spans with kOuterFile, where a qualifier and a clobber would go.
  Span after_keyword;
  Span before_close;
  std::vector<AsmPiece> pieces;
  /// The outputs and then the inputs.
  std::vector<AsmOperand> operands;
  /// A colon follows the template, so % starts an escape.
  bool is_extended = false;
  int colons = 0;
  /// These count a macro in that place too.
  bool may_be_volatile = false;
  bool may_clobber_memory = false;
  /// It clobbers something other than "memory", or has labels to go to.
  bool names_registers = false;
  /// It has its closing parenthesis and no directive inside.
  bool is_whole = false;
  AsmContext context;

  /// The pieces of the template, as they are written.
  [[nodiscard]] std::string strings_in(std::string_view source) const;
  [[nodiscard]] bool has_known_template() const;
  [[nodiscard]] bool has_known_operands() const;
};

/// Reads the statement that starts at the first token, if one does. The tokens end with Kind::end.
std::optional<AsmStatement> read_asm_statement(std::span<const CToken> tokens);

}  // namespace clptx::lang::inline_asm
