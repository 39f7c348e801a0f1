#pragma once

#include "server/lsp/session.h"

namespace clptx::lsp {

/// A finding in the document itself.
Json diagnostic_of(const Session& session, const OpenFile& file, const Finding& finding);

/// The document's findings. Of those in a header, the first error shows on the `#include` that leads there.
Json diagnostics_of(const Session& session, const OpenFile& file);

}  // namespace clptx::lsp
