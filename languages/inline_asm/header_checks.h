// A header has no target of its own, so its asm statements are checked against that of each source which uses them.
#pragma once

#include "languages/inline_asm/scanner.h"
#include "languages/preprocessor/branches.h"

namespace clptx::lang::inline_asm {

/// The errors in those functions of the headers that the source surely calls, itself or through others. The compiler
/// drops the rest, whatever they need. The files of the spans are places in Headers::paths().
std::vector<Finding> check_called_headers(const preprocessor::Headers& headers, const preprocessor::Branches& branches,
                                          const Configuration& configuration, Workspace* workspace);

}  // namespace clptx::lang::inline_asm
