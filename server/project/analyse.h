#pragma once

#include "server/project/settings.h"

namespace clptx::project {

/// Checks a document, applies its suppression comments and the settings' choice of rules, and puts the findings in the
/// order of the source. The linter and the editor both call this. What goes wrong gives a failed analysis.
lang::Analysis analyse(lang::Document& document, const Settings& settings, const lang::CheckOptions& options = {});

/// Its one finding says that the file was not checked, and why.
lang::Analysis failed_analysis(const std::string& path, const SharedText& text, const std::string& cause);

}  // namespace clptx::project
