// The editor's features for PTX, in a file and in an asm template alike.
#pragma once

#include "languages/document.h"
#include "languages/ptx/editor/view.h"

namespace clptx::lang::ptx {

/// Explains the mnemonic, directive, name or literal at `offset`.
std::optional<Hover> hover(const View& view, const db::Database& database, std::uint32_t offset);

/// What the instruction does with the operand at `offset`. Empty if that is not known.
Blocks operand_role(const View& view, const db::Database& database, std::uint32_t offset);

/// What the operand at `offset` means, if the instruction reads it as a table, a selector or fields and its value is
/// known.
Blocks constant_meaning(const View& view, std::uint32_t offset);

/// The same in brief, for each such operand in the range.
std::vector<InlayHint> constant_hints(const View& view, const Span& range);

/// On a .loc or a .file, the place in the source that it names, if that file can be found.
std::optional<Location> source_location(const View& view, const std::string& ptx_path, std::uint32_t offset);

/// The mnemonic, directive or special register at `offset`, as `clptx doc` takes it; empty if there is none.
std::string subject(const View& view, const db::Database& database, std::uint32_t offset);

/// Says what number a PTX literal is. `type` is that of the operand that it stands for, such as "f32" or "b16", or
/// empty. Gives nothing for text that is no literal.
Blocks describe_literal(std::string_view literal, bool is_negated, std::string_view type);

/// Offers only what is legal at `offset` on the module's platform. A modifier's label has its dot.
Completions complete(const View& view, const db::Database& database, std::uint32_t offset);

/// The operands of the instruction at `offset`; for an unfinished mnemonic, those of its opcode's forms.
std::optional<SignatureHelp> signature_help(const View& view, const db::Database& database, std::uint32_t offset);

// Definition, references and rename for registers, variables, labels and functions.

/// The user's own name at `offset`, or null.
const Term* name_at(const View& view, std::uint32_t offset);

/// Where a name stands, in order, debugging information included. For %r3 that is its uses and the `%r` of `%r<8>`.
/// For that `%r`, it is the uses of all eight.
std::vector<Mention> mentions(const View& view, const Term& name);

/// Renames the `%r` of `%r<8>` in all eight names. Renames %r3 alone by declaring the new name beside `%r<8>`. Throws
/// Error, saying why, if the new name is invalid or would change what some name means.
std::vector<Edit> rename(const View& view, const Term& name, const std::string& new_name);

/// Kernels, functions and variables, each function with its labels and the variables that are not registers.
std::vector<OutlineItem> outline(const View& view);

/// Bodies, blocks, parameter lists, statements of several lines, and comments. `lines` is of the module's text.
std::vector<Fold> folds(const View& view, const LineIndex& lines);

}  // namespace clptx::lang::ptx
