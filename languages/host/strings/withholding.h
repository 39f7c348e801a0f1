// Keeps to the findings in a string that hold whatever the host program adds to it.
#pragma once

#include "languages/analysis.h"
#include "languages/host/strings/embedded.h"

namespace clptx::lang::host {

/// Takes the other findings out of the string's analysis, and notes there what is left unchecked. `host` is the text of
/// the whole file.
void withhold_uncertain(const Embedded& code, std::string_view host, const db::Database& database, Analysis& analysis);

}  // namespace clptx::lang::host
