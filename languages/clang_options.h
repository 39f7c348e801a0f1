// Reads a command line by the table of options that Clang's own driver is generated from, so that every spelling of an
// option is known, and the value of one is never taken for another.
#pragma once

#include "support/text.h"

namespace clptx::lang {

struct ClangOption {
  /// The main spelling, so "-I" for "--include-directory=". It is empty for a word that Clang does not know.
  std::string_view name;
  std::string value;
  /// As it was written. A value that was the next word follows a space.
  std::string text;
};

/// What `-Xclang`, `-Xpreprocessor` and `-Wp,` pass on is read as options too, in their place. Throws Error if the last
/// option lacks its value.
std::vector<ClangOption> read_clang_options(const Strings& words);

}  // namespace clptx::lang
