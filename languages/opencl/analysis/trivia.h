#pragma once

#include <string>
#include <string_view>

namespace clptx::lang::opencl {

/// Makes each run of comments and white space one space or one line break, so that two texts with the same result mean
/// the same to a compiler. Line splices, and a comment that may go on beyond the text, stay as they are.
std::string without_trivia(std::string_view text, bool starts_line);

}  // namespace clptx::lang::opencl
