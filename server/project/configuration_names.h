// What the configurations of a file are called, where the user has not named them.
#pragma once

#include "support/text.h"

namespace clptx::project {

/// Names each build by those of its traits, such as its flags, that some other build lacks. A build that is the only
/// one is called `alone`.
Strings names_by_difference(const std::vector<Strings>& traits, const std::string& alone);

/// Adds a number to each name that an earlier one has too.
Strings numbered_apart(Strings names);

/// Writes " (in configurations 'a' and 'b')" to follow a message, or nothing if there is no name.
std::string configuration_label(const Strings& names);

}  // namespace clptx::project
