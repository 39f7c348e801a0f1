// The editor's features for OpenCL C. The Document of the language hands each request to one of these.
#pragma once

#include <vector>

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

/// Explains the builtin, the user's own name, the swizzle or the literal at `offset`.
std::optional<Hover> hover(const View& view, std::size_t offset);

Completions complete(const View& view, std::size_t offset);

std::optional<SignatureHelp> signature_help(const View& view, std::size_t offset);

/// Where the name at `offset` is defined: in the user's code, or for an imported builtin in its source or page.
std::vector<Location> definitions(const View& view, std::size_t offset);

/// The uses, in this file, of the name at `offset`.
std::vector<Mention> mentions(const View& view, std::size_t offset);

/// `name` is one place where the name is written. The search runs Clang afresh on each file that mentions it. For a
/// builtin, the uses are its calls.
std::unique_ptr<NameSearch> search_for(Location name, std::string spelling);

/// Changes the call at `offset` to each of the other rounding modes.
std::vector<Fix> other_roundings(const View& view, std::size_t offset);

// What the editor draws over the text. Both need an analysis of the present text.

/// In order, and not overlapping.
std::vector<SemanticToken> semantic_tokens(const View& view);

/// The rounding mode of each conversion that rounds and does not say how.
std::vector<InlayHint> inlay_hints(const View& view, const Span& range);

// The structure of a text, from tree-sitter alone, so that it holds in code that does not compile or is #if-ed out.

std::vector<OutlineItem> outline(const Buffer& buffer);

/// A fold leaves its closing bracket or directive in view.
std::vector<Fold> folds(const Buffer& buffer);

/// Completes a directive's name, a pragma or an included file. Returns false where ordinary completion applies.
bool complete_directive(const View& view, std::size_t offset, Completions& result);

Completion offer_builtin(const db::IndexEntry& brief);
std::vector<Completion> offer_builtins(const db::Database& database, Symbol::Kind kind);

}  // namespace clptx::lang::opencl
