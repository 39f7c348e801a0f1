#pragma once

#include "server/project/settings.h"

namespace clptx::lsp {

/// Serves one editor on standard input and output. Returns whether it asked for shutdown before it left.
bool serve_stdio(const project::Overrides& overrides);

}  // namespace clptx::lsp
