// Builds the explanations of PTX that hover and `clptx doc` show. Any thread may call these.
#pragma once

#include <optional>

#include "docgen/article/article.h"

namespace clptx::article {

/// Explains one mnemonic, such as "cvt.rzi.s32.f32": its operands, each modifier, what the omitted ones would change,
/// its error bound, the least target and ISA version, and its OpenCL and CUDA equivalents. The modifier that holds the
/// byte `focus` of the mnemonic is stressed. A mnemonic that is not legal gets its opcode's summary and those of its
/// modifiers that have a meaning. Empty for an unknown opcode.
Blocks mnemonic_hover(const Database& database, std::string_view mnemonic, std::size_t focus = std::string_view::npos);

/// Explains an opcode ("cvt"), a directive or state space (".reg"), a type (".f32") or a special register ("%tid.x",
/// "%envreg3"). Empty for an unknown name.
Blocks ptx_name_hover(const Database& database, std::string_view name);

/// The same in one line, for completion.
std::string name_summary(const Database& database, std::string_view name);

/// The name in the database of an opcode, directive or special register: "ptx:%tid" for "%tid.x".
std::string symbol_name(std::string_view name);

/// The full article on a mnemonic: what mnemonic_hover gives, and then the prose of its opcode. Gives nothing unless
/// the mnemonic is legal on some platform.
std::optional<Article> form_article(const Database& database, std::string_view mnemonic);

/// Each way to give the mnemonic its operands: "min.f32 d, a, b" and "min.f32 d, a, b, c".
Strings form_signatures(std::string_view mnemonic);

/// Every legal mnemonic that begins with `prefix`, such as "cp.async" or "fma", with its operands.
Strings signatures_from(std::string_view prefix);

}  // namespace clptx::article
