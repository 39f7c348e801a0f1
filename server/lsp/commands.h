#pragma once

#include "server/lsp/session.h"

namespace clptx::lsp {

/// The code actions that evaluate a selection or verify the name at it.
Json device_actions(const Session& session, const OpenFile& file, const Span& selection);

/// What `verify` has stored on a builtin or a form, for hover.
Blocks measurements_of(const std::string& name);

}  // namespace clptx::lsp
