// Checks the asm statements that only the preprocessor can spell out.
#pragma once

#include "languages/inline_asm/scanner.h"
#include "languages/preprocessor/variants.h"

namespace clptx::lang::inline_asm {

/// Whether a statement, which the build does not leave out, can be checked in full only once it is preprocessed.
bool needs_expanding(std::string_view source, const AsmStatement& statement, const Configuration& configuration);

/// Tells a statement's context what the preprocessor has found out about its place.
void apply_truth(const preprocessor::Truth& truth, const Configuration& configuration, AsmContext& context);

/// Gives the statements of one of an analysis's files, as they are written.
using SourceLookup = std::function<const AsmSource&(std::uint32_t file)>;

/// Adds the findings that the analysis does not have yet. Each is where its text is written, if that is outside any
/// macro's body, and else at the macro's use. One that lies with the macro itself is reported in its body too.
/// The statements of `files` that remain unknown are listed as unchecked.
void check_expansions(const std::vector<preprocessor::Variant>& variants, const std::vector<std::uint32_t>& files,
                      const SourceLookup& written, const Configuration& configuration, Analysis& analysis);

}  // namespace clptx::lang::inline_asm
