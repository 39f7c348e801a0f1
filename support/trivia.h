#pragma once

#include <string>
#include <string_view>

namespace clptx {

/// Makes each run of comments and white space one space or one line break. It stops doing so where it is unsure.
std::string without_trivia(std::string_view text, bool starts_line);

}  // namespace clptx
