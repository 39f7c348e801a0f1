// A verification as text, as JSON and as a page.
#pragma once

#include <string>

#include "device/verify/verifier.h"

namespace clptx::verify {

/// Overloads with the same outcome share a line. A long report only counts those that pass with no error.
std::string verification_text(const Verification& verification);

std::string verification_json(const Verification& verification);

/// One page that needs no other file. It plots error against input where RunOptions::wants_plot was set.
std::string verification_html(const Verification& verification);

}  // namespace clptx::verify
