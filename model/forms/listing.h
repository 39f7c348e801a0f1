// Lists forms: for completion, for pages, and for the verifier.
#pragma once

#include "model/forms/form.h"

namespace clptx::forms {

struct NextModifier {
  std::string_view word;
  std::string_view role;
  /// With it the mnemonic is legal as it stands.
  bool completes = false;
};

/// The modifiers that can follow `prefix`, such as "cvt.rzi", on the way to a mnemonic that is legal on the platform,
/// in the tables' order. With `suffix`, such as ".f32", those that fit between the two.
std::vector<NextModifier> next_modifiers(std::string_view prefix, const Platform& platform = {},
                                         std::string_view suffix = {});

/// The opcodes that have a form on the platform, sorted.
Words opcodes(const Platform& platform = {});

/// Every mnemonic of a form that is legal on the platform, with modifiers in the manual's order. Memory
/// instructions have very many: this stops at `limit`.
std::vector<std::string> mnemonics(const Form& form, const Platform& platform = {}, std::size_t limit = 5000);

/// The same for all forms of an opcode, without repeats. Empty for an unknown opcode.
std::vector<std::string> mnemonics(std::string_view opcode, const Platform& platform = {}, std::size_t limit = 5000);

/// A form for reading: "add{.rn|.rz|.rm|.rp}{.ftz}{.sat}.f32 d, a, b". A choice that must be made is in parentheses.
std::string synopsis(const Form& form);

/// "min.f32 d, a, b"
std::string with_operands(std::string_view mnemonic, const std::vector<Parameter>& parameters);

/// The parameters, with its parts in place of each that has any.
std::vector<Parameter> flattened(const std::vector<Parameter>& parameters);

/// What a parameter of a Reading holds: ".f32", "4 × .b32", ".u32, a constant from 0 to 3". Empty if it has no type.
std::string type_text(const Parameter& parameter);

/// "4, 8 or 16", "from 0 to 15". Empty if a constant may have any value.
std::string ranges_text(const Parameter& parameter);

/// One operand for reading: "d", "[a]", "[map, coords]", "p{|q}", "{!}c".
std::string spelled(const Parameter& parameter);

/// "d, a, b{, c}".
std::string spelled(const std::vector<Parameter>& parameters);

}  // namespace clptx::forms
