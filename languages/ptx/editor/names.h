// Definition, references and rename for registers, variables, labels and functions.
#pragma once

#include <string>
#include <vector>

#include "languages/features.h"
#include "languages/ptx/editor/view.h"

namespace clptx::lang::ptx {

/// The user's own name at `offset`, or null.
const Term* name_at(const View& view, std::uint32_t offset);

/// Where a name stands, in order, debugging information included. For %r3 that is its uses and the `%r` of `%r<8>`.
/// For that `%r`, it is the uses of all eight.
std::vector<Mention> mentions(const View& view, const Term& name);

/// Renames the `%r` of `%r<8>` in all eight names. Renames %r3 alone by declaring the new name beside `%r<8>`. Throws
/// Error, saying why, if the new name is invalid or would change what some name means.
std::vector<Edit> rename(const View& view, const Term& name, const std::string& new_name);

}  // namespace clptx::lang::ptx
