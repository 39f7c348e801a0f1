// Clang need not parse a function body that is unchanged since an earlier parse. This finds the bodies that are safe to
// skip next time, and skips one by blanking its text.
#pragma once

#include <memory>

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

/// Blanks the inside of each body, so that every offset stays as it is.
void blank_bodies(std::string& text, const std::vector<Span>& bodies);

std::uint64_t digest_of(std::string_view text);

/// Fills Unit::bodies as the parse goes, and drops the diagnostics that blanking causes.
std::unique_ptr<clang::ASTConsumer> make_body_reader(const Job& job, clang::Preprocessor& preprocessor,
                                                     Locator& locator, Unit& unit);

}  // namespace clptx::lang::compiler::worker
