// PTX source, parsed, with its names resolved. Broken source gives a partial module plus syntax errors; every other
// rule is checked afterwards, in checks/. Positions are byte offsets into the text, which must outlive the module.
// Reading takes time in proportion to the text.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/forms/match.h"
#include "support/finding.h"

namespace clptx::lang::ptx {

using forms::Parameter, forms::Reading;

inline constexpr RuleInfo kPtxSyntax{"ptx-syntax", Severity::error};

inline constexpr std::array<std::string_view, 8> kStateSpaces{".reg",   ".sreg",  ".const",  ".global",
                                                              ".local", ".param", ".shared", ".tex"};

struct Range {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  /// Counts both ends, as a cursor does.
  [[nodiscard]] bool touches(std::uint32_t offset) const { return begin <= offset && offset <= end; }
  [[nodiscard]] Span span() const { return {.file = 0, .begin = begin, .end = end}; }
};

/// Neighbours in one of the module's arrays.
struct Slice {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

enum class SymbolKind : std::uint8_t {
  reg,
  variable,
  parameter,
  label,
  function,
  kernel,
  /// An operand of an asm statement that holds a constant. One that holds a value is a `reg`.
  constant,
};

struct Symbol {
  /// "%r" for %r<8>.
  std::string_view name;
  SymbolKind kind = SymbolKind::reg;
  /// Without the dot: "reg", "shared", "param". Empty for labels and functions.
  std::string_view space;
  /// Null if it has none or it is not known.
  const forms::Type* type = nullptr;
  /// 2, 4 or 8 for a vector.
  std::uint32_t lanes = 1;
  /// Of an array, over all its dimensions: 0 if it has no size, and kNone if that is not known. Empty for a scalar.
  std::optional<std::uint64_t> length;
  /// As .align states it: 0 if it does not, and kNone if its value is not known.
  std::uint32_t alignment = 0;
  /// Of an outside operand that is a constant, if it is known.
  std::optional<std::int64_t> value;
  /// A parameter through which a function returns a value.
  bool is_result = false;
  /// 8 for %r<8>, which declares %r0 to %r7. 0 for a plain name.
  std::uint32_t count = 0;
  /// Both empty for an outside operand. A function that is declared and then defined has those of its definition.
  Range name_range;
  Range declaration;
  std::uint32_t scope = 0;
  /// For a function, a kernel or the label of a .callprototype: its index in `functions`.
  std::uint32_t function = kNone;
  /// The symbol that had the name in this scope already, and keeps it.
  std::uint32_t duplicate_of = kNone;

  /// Counts a function's parameters in .reg.
  [[nodiscard]] bool is_register() const { return kind == SymbolKind::reg || space == "reg"; }
  /// The next two need a type.
  [[nodiscard]] std::uint64_t element_bytes() const { return std::uint64_t{lanes} * type->bits / 8; }
  [[nodiscard]] std::uint64_t aligned_to() const { return std::max<std::uint64_t>(alignment, element_bytes()); }
};

/// Where a declaration stands. A fragment may be inside a function or outside.
enum class Site : std::uint8_t { file, body, fragment, kernel_parameter, function_parameter };

/// A constant that a directive takes. Its value is kNone unless it is one literal below that.
struct Argument {
  Range first_token;
  std::uint64_t value = kNone;
};

/// A word with a dot, outside any mnemonic.
struct Directive {
  /// A qualifier describes a variable or a parameter, and is trailing if it stands after the type.
  enum class Role : std::uint8_t { head, linkage, qualifier, trailing_qualifier, tuning };

  Range range;
  Role role = Role::head;
  Site site = Site::file;
  /// Where the declaration that it belongs to begins.
  std::uint32_t owner = 0;
  /// In `arguments`.
  Slice arguments;
};

/// A value or a list in braces. In `initializers`, a list is followed by its elements.
struct Initializer {
  Range first_token;
  /// Empty if it has a syntax error.
  Range range;
  bool is_list = false;
  std::uint32_t elements = 0;
  Slice terms;
};

/// One declarator of a variable or a register. An .extern variable may have several.
struct Declaration {
  Symbol symbol;
  Site site = Site::file;
  bool is_external = false;
  /// Its place in `initializers`, and the sizes that it must fill, outermost first.
  std::uint32_t initializer = kNone;
  std::vector<std::uint64_t> dimensions;
  bool has_initializer = false;
};

/// The file, which is scope 0, a function with its parameters, or a block.
struct Scope {
  Range range;
  std::uint32_t parent = kNone;
};

struct Function {
  std::uint32_t symbol = kNone;
  Range name;
  /// The declaration of the same function before this one.
  std::uint32_t earlier = kNone;
  /// From the first directive to the closing brace or semicolon.
  Range range;
  /// With its braces. Empty for a declaration.
  Range body;
  /// In `symbols`.
  Slice results;
  Slice parameters;
  /// In `statements`.
  Slice statements;
  /// In `directives`: those between the parameters and the body.
  Slice tunings;
  /// Its header has a syntax error.
  bool broken = false;
  /// Its body ends with its own brace.
  bool is_closed = false;
};

enum class TermKind : std::uint8_t {
  name,
  special_register,
  /// The _ that discards a result.
  sink,
  integer,
  /// 0f3F800000.
  single_float,
  /// 0d3FF0000000000000 or 1.5.
  double_float,
};

/// An occurrence of a name, or a literal.
struct Term {
  /// Without a sign, or a selector such as .x or .b0.
  Range range;
  /// kNone unless it is a name that resolves. Two occurrences are of one thing if their symbols and texts are equal.
  std::uint32_t symbol = kNone;
  TermKind kind = TermKind::name;
  /// `read` if the instruction's form is not known.
  forms::Access access = forms::Access::read;
  bool declares = false;
  /// A selector follows.
  bool selected = false;
};

enum class OperandKind : std::uint8_t {
  /// One term, perhaps with a sign.
  term,
  /// !p
  negation,
  /// d|p, or {a, b}|p
  pair,
  /// {a, b}
  vector,
  /// [a+4], or array[4]
  address,
  /// (a, b) in a call
  list,
  /// Anything else: 1 << 4, table+8.
  expression,
};

struct Operand {
  Range range;
  Slice terms;
  OperandKind kind = OperandKind::term;
};

enum class StatementKind : std::uint8_t { instruction, directive, label };

struct Statement {
  /// From the guard to the semicolon.
  Range range;
  /// The mnemonic, the first directive with its dot, or the label's name.
  Range head;
  Slice operands;
  /// The term of @p or @!p.
  std::uint32_t guard = kNone;
  StatementKind kind = StatementKind::instruction;
  /// It has a syntax error, so its operands are not checked.
  bool broken = false;
  /// The checks set this to the form that fits the operands best. Null if the mnemonic is not legal on any platform.
  const Reading* reading = nullptr;
};

struct Module {
  /// It cannot be copied, since statements point into it.
  Module() = default;
  Module(Module&&) = default;  // NOLINT(performance-noexcept-move-constructor): a deque allocates when it is moved.
  Module& operator=(Module&&) = default;

  std::string_view text;
  /// False if a limit on nesting or on errors stopped the parser.
  bool is_read_whole = false;
  bool is_fragment = false;
  /// From .target and .version.
  forms::Platform platform;
  /// The operands that set it. Empty if there are none.
  Range target_range;
  Range version_range;
  /// Each version and target that is named, whether or not it exists.
  std::vector<Range> platform_names;
  /// It states .address_size 64.
  bool has_64_bit_addresses = false;
  /// These are in the order of the source. The data of a .section and the line markers .loc have no terms.
  std::vector<Statement> statements;
  std::vector<Operand> operands;
  /// What commas separate in the addresses that have any, as [map, {x, y}] has.
  std::vector<Operand> address_parts;
  std::vector<Term> terms;
  std::vector<Scope> scopes;
  std::vector<Function> functions;
  std::vector<Directive> directives;
  std::vector<Argument> arguments;
  std::vector<Declaration> declarations;
  std::vector<Initializer> initializers;
  /// A fragment's outside operands come first, in their order.
  std::vector<Symbol> symbols;
  /// With spans in file 0. The checks add to them, and put them in the order of the source.
  std::vector<Finding> findings;
  /// What the statements' readings point into.
  std::deque<forms::Match> matches;

  [[nodiscard]] std::string_view text_of(Range range) const {
    return {text.data() + range.begin, range.end - range.begin};
  }
  [[nodiscard]] std::span<const Operand> operands_of(const Statement& statement) const {
    return {operands.data() + statement.operands.first, statement.operands.count};
  }
  [[nodiscard]] std::span<const Term> terms_of(const Operand& operand) const {
    return {terms.data() + operand.terms.first, operand.terms.count};
  }
  /// Empty unless the operand is an address with commas.
  [[nodiscard]] std::span<const Operand> parts_of(const Operand& operand) const;
  [[nodiscard]] std::span<const Symbol> symbols_in(Slice slice) const {
    return {symbols.data() + slice.first, slice.count};
  }
  /// The form tables cannot tell a new instruction of such a module from a wrong one.
  [[nodiscard]] bool is_newer_than_tables() const {
    const forms::FormTables& tables = forms::form_tables();
    return platform.version > tables.versions.back() || (platform.target && tables.is_later(*platform.target));
  }
  /// Null unless it is a name that resolves.
  [[nodiscard]] const Symbol* symbol_of(const Term& term) const {
    return term.symbol == kNone ? nullptr : &symbols[term.symbol];
  }
  /// The head without the white space and comments that may stand between modifiers.
  [[nodiscard]] std::string mnemonic_of(const Statement& statement) const;

  /// The last that begins at or before the offset, or null.
  [[nodiscard]] const Statement* statement_from(std::uint32_t offset) const;
  /// Null if none touches the offset.
  [[nodiscard]] const Statement* statement_at(std::uint32_t offset) const;
  [[nodiscard]] const Term* term_at(std::uint32_t offset) const;
  /// The innermost.
  [[nodiscard]] std::uint32_t scope_at(std::uint32_t offset) const;
};

/// Parses a whole file. The bodies of functions at `skipped_bodies`, which are in order, count as empty.
Module parse_module(std::string_view text, std::span<const Range> skipped_bodies = {});

/// A name that a fragment gets from outside.
struct OutsideOperand {
  /// "%0". It must outlive the module.
  std::string_view name;
  /// The register's type, such as "b32" or "f64". Empty if it is not known, and then anything goes.
  std::string_view type;
  /// It is a constant instead of a register.
  bool constant = false;
  std::optional<std::int64_t> value;
};

/// Parses statements from inside a function, such as an asm template in which %% has become %. Other fragments may open
/// blocks and close them, so unpaired braces are no errors.
Module parse_fragment(std::string_view text, const forms::Platform& platform = {},
                      std::span<const OutsideOperand> outside = {});

}  // namespace clptx::lang::ptx
