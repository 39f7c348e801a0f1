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

/// Every mnemonic of a form that is legal on the platform, with modifiers in the manual's order. An open form gives
/// only what its slots spell. Memory instructions have very many: this stops at `limit`.
std::vector<std::string> mnemonics(const Form& form, const Platform& platform = {}, std::size_t limit = 5000);

/// The same for all forms of an opcode, without repeats. Empty for an unknown opcode.
std::vector<std::string> mnemonics(std::string_view opcode, const Platform& platform = {}, std::size_t limit = 5000);

/// A form for reading: "add{.rn|.rz|.rm|.rp}{.ftz}{.sat}.f32 d, a, b". A choice that must be made is in parentheses.
std::string synopsis(const Form& form);

/// "min.f32 d, a, b", with an ellipsis if the form takes further operands.
std::string with_operands(std::string_view mnemonic, const Form& form, const std::vector<Parameter>& parameters);

/// One operand for reading: "d", "[a]", "p{|q}", "{!}c".
std::string spelled(const Parameter& parameter);

/// "d, a, b{, c}".
std::string spelled(const std::vector<Parameter>& parameters);

}  // namespace clptx::forms
