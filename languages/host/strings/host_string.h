// The strings of a host file as they are written, in the same terms for every host language.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/span.h"

namespace clptx::lang::host {

/// How a literal's bytes stand for its text.
struct Quoting {
  /// A `stringified` text is the argument of a macro that turns it into a string.
  enum class Escapes : std::uint8_t { none, c, python, rust, stringified };

  Escapes escapes = Escapes::none;
  /// What ends the literal, unless the file does.
  std::string closer;
  bool is_multiline = false;
};

/// The fields that the program fills in: as printf does, or as Python's and Rust's `format` do.
enum class Format : std::uint8_t { none, percent, braces };

struct Piece {
  enum class Kind : std::uint8_t {
    literal,
    /// An expression of the host's, whose text is not known.
    hole,
    /// Something other than a literal that ends the line.
    line_break,
    /// The comma between two elements of an array, where the host may put more.
    seam,
    /// The host's own `#if`, `#elif` or `#else`, and `#endif`.
    first_branch,
    next_branch,
    end_of_branches,
  };

  Kind kind = Kind::literal;
  /// For a literal, without the quotes.
  Span span;
  Quoting quoting;
  Format format = Format::none;
};

struct AsmArgument {
  /// The x of `x = in(reg32) y`.
  std::string name;
  /// Its constraint, or in Rust all of it.
  std::string written;
  Span span;
  /// The register's type, such as "b32". Empty if it is not known.
  std::string_view type;
  bool is_constant = false;
  bool is_output = false;
};

/// What makes a string the template of inline assembly.
struct AsmCall {
  /// LLVM writes an operand as `$0`, and Rust as `{0}`.
  enum class Syntax : std::uint8_t { llvm, rust };
  /// What the operands' registers show.
  enum class Machine : std::uint8_t { unknown, ptx, other };

  Syntax syntax = Syntax::llvm;
  Machine machine = Machine::unknown;
  std::vector<AsmArgument> operands;
  bool has_known_operands = true;
  /// It may be meant for some targets only.
  bool is_conditional = false;
};

/// One expression that gives a string, with at least one literal.
struct HostString {
  std::vector<Piece> pieces;
  std::optional<AsmCall> assembly;

  [[nodiscard]] Span span() const { return {0, pieces.front().span.begin, pieces.back().span.end}; }
};

struct HostSource {
  /// Both are in the order of their starts.
  std::vector<HostString> strings;
  std::vector<Span> comments;
  /// Text that the program replaces in some string.
  Strings replaced;
};

}  // namespace clptx::lang::host
