// Which PTX instructions exist, as read from specs/ptx/forms/, whose README gives the notation. A "word" is a modifier
// or type without its dot. Every string_view points into the tables' text, which lasts as long as the program.
#pragma once

#include <cstdint>
#include <map>
#include <span>

#include <deque>
#include "model/forms/platform.h"

namespace clptx::forms {

using Words = std::vector<std::string_view>;

// The roles that code depends on. The tables name more, such as "comparison" and "scope".
inline constexpr std::string_view kTypeRole = "type";
/// Also holds .approx and .full.
inline constexpr std::string_view kRoundingRole = "rounding";
inline constexpr std::string_view kSpaceRole = "state space";
inline constexpr std::string_view kVectorRole = "vector";
/// The role of a word that the tables give no other, such as .ftz.
inline constexpr std::string_view kOptionRole = "option";

enum class TypeKind : std::uint8_t { bits, signed_integer, unsigned_integer, floating, predicate, opaque };

struct Type {
  std::string_view name;
  TypeKind kind = TypeKind::bits;
  int bits = 0;
  /// The types of register that hold it, the usual one first: bf16 goes in b16.
  Words registers;
  /// The constants that it takes: "integer", "single" or "double".
  Words constants;

  [[nodiscard]] bool is_integer() const {
    return kind == TypeKind::signed_integer || kind == TypeKind::unsigned_integer;
  }
};

/// A place for one modifier.
struct Slot {
  Words words;
  std::string_view role;
  bool optional = false;
  /// Part of the instruction's name, as in mul.wide, so it cannot move. Types keep their order among themselves, and
  /// other modifiers may stand anywhere.
  bool leading = false;
};

enum class Access : std::uint8_t { read, write, read_write };

enum class Shape : std::uint8_t {
  /// A register or, if it is read, a constant.
  value,
  constant,
  address,
  label,
  /// The results or arguments of a call, in parentheses.
  list,
  /// A call's function or prototype, which decides what else is legal.
  any,
};

/// What an operand may be, beyond a register of its type.
enum class Trait : std::uint8_t {
  /// A wider register.
  wide,
  /// d|p is allowed.
  pair,
  /// d|p is required.
  paired,
  sink,
  special_register,
  /// The address of a variable or a function.
  symbol,
  /// Narrower registers in braces, which add up to the type.
  packed,
  /// Negating it is part of the instruction, as the manual's {!}c says.
  negation,
  /// A selector such as .b0.
  selector,
  minus,
  /// An address that, if global or generic, has the module's address size.
  sized,
  /// An address that names no variable outside .shared, whatever the modifiers say.
  shared,
  /// Braces, even around one register.
  braces,
  /// In braces, integer registers may hold floats. One register needs no braces.
  loose,
  /// A thread's share of a matrix, whose narrow elements are packed into registers.
  matrix,
  /// The first element is an integer, whatever the type of the others.
  layered,
};

/// An operand that an instruction takes.
struct Parameter {
  /// As in the manual: d, a, b.
  std::string_view name;
  /// In a Reading, a type's name, or empty for none. In a Form it may also be T, U or V for the first, second or third
  /// type modifier, or W for twice the width of T.
  std::string_view type;
  /// In a Reading, what `type` names.
  const Type* resolved = nullptr;
  Access access = Access::read;
  Shape shape = Shape::value;
  /// The registers in braces; 1 for a scalar. In a Form, 0 stands for what .v2, .v4 or .v8 says.
  int lanes = 1;
  /// The formula that gives `lanes` in a Reading.
  std::string_view size;
  /// In a Reading: the other counts that it may have, and the modifiers that decide the count, as ".m16n8k16 with
  /// .f16".
  std::vector<int> other_lanes;
  std::string size_basis;
  /// What stands in the brackets of an address that is not a plain one, or in braces whose elements differ.
  std::vector<Parameter> parts;
  bool optional = false;
  /// In a Form: it is there only with one of these modifiers.
  Words only_with;
  std::vector<Trait> traits;
  /// The values that a constant may have. Empty for any.
  std::vector<std::pair<std::int64_t, std::int64_t>> ranges;
  /// A constant must be a multiple of this.
  int step = 1;
  /// What a fix may write for it.
  std::string_view guess;

  [[nodiscard]] bool allows(Trait trait) const;
};

/// Applies to a mnemonic that has one word from each of `all` and none from `none`.
struct Condition {
  std::vector<Words> all;
  Words none;
  /// It applies to this target alone.
  std::optional<Target> only_on;
  bool forbidden = false;
  Requirement requirement;
};

/// Some modifiers of a form, and the reason to give in a finding about them.
struct ModifierNote {
  Words words;
  std::string_view reason;
};

/// One row of a table: a family of mnemonics that take the same operands.
struct Form {
  std::string_view opcode;
  std::vector<Slot> slots;
  std::vector<Parameter> parameters;
  Requirement requirement;
  std::vector<Condition> conditions;
  /// Modifiers that it refuses because they would change nothing.
  ModifierNote redundant;
  /// Modifiers that ptxas accepts but that do not work.
  ModifierNote unreliable;
  /// The form is gone on platforms that meet this, as shfl without .sync is.
  std::optional<Requirement> withdrawn;

  [[nodiscard]] bool has_slot_for(std::string_view word) const;
  /// Those of `words` that it has a slot for.
  [[nodiscard]] Words among_slots(Words words) const;
};

struct SpecialRegister {
  /// With its %.
  std::string_view name;
  std::string_view type;
  /// It has the components .x, .y, .z and .w.
  bool vector = false;
  /// It may also be read as a narrower type, which it had in early versions.
  bool narrow = false;
  /// Above 0, the name takes a number below this, as %envreg3 does.
  int count = 0;
  Requirement requirement;
};

struct FormTables {
  /// By opcode: the first word of a mnemonic.
  std::map<std::string_view, std::vector<Form>> forms;
  /// Accepted but never offered: those of early versions, and those that ptxas takes although the manual has none.
  std::map<std::string_view, std::vector<Form>> unlisted_forms;
  std::map<std::string_view, Type> types;
  /// Each with the first ISA version that has it.
  std::map<Target, IsaVersion> targets;
  /// From a target's old number to its new one.
  std::map<int, int> renamed;
  std::vector<SpecialRegister> special_registers;
  /// Without their dot.
  std::map<std::string_view, Requirement> directives;
  std::vector<IsaVersion> versions;
  /// The last version whose forms were compared with ptxas. Later ones come from the manual alone.
  IsaVersion assembled;
  /// From the type of a matrix's elements to that of its registers, where they differ.
  std::map<std::string_view, std::string_view> packed_types;
  /// Patterns such as "m{m}n{n}k{k}", which name the numbers in a modifier.
  Words measures;
  /// The words that the tables' text abbreviates, as m64n<8..256/8>k16 does.
  std::deque<std::string> numbered_words;
  /// For a word, the one to offer first in its place: rzi for rz.
  std::map<std::string_view, std::string_view> similar;
  /// Of the words that have one.
  std::map<std::string_view, std::string_view> roles;

  /// Null for an unknown name.
  [[nodiscard]] const Type* type(std::string_view name) const;
  /// Takes "%tid" or "%envreg3". Null for an unknown name.
  [[nodiscard]] const SpecialRegister* special_register(std::string_view name) const;
  /// Whether the tables lack the target, but a later toolkit may have it.
  [[nodiscard]] bool is_later(const Target& target) const;
};

/// Throws Error, quoting the line, if the text is malformed. The result points into `text`.
FormTables read_form_tables(std::string_view text);

/// The tables of specs/ptx/forms/, read on first use. Any thread may call it.
const FormTables& form_tables();

/// The listed forms of an opcode. Empty for an unknown one.
std::span<const Form> forms_of(std::string_view opcode);

/// Puts a dot before each word.
Strings dotted(const Words& words);

/// The same, but a long run of words that differ only in a number becomes its first two, an ellipsis and its last.
Strings dotted_briefly(const Words& words);

}  // namespace clptx::forms
