// What surrounds the cursor, in code that may be half typed. Comments and strings are told apart by the buffer's tree.
#pragma once

#include <optional>
#include <string>

#include "languages/opencl/editor/buffer.h"

namespace clptx::lang::opencl {

bool is_in_comment_or_string(const Buffer& buffer, std::size_t offset);

/// The token that ends at or before `offset`, as a view into the buffer; empty at the start of the text.
std::string_view token_before(const Buffer& buffer, std::size_t offset);

/// The name, with its calls, subscripts and members, that ends at `end`.
std::string operand_before(const Buffer& buffer, std::size_t end);

/// If `word_begin` follows "." or "->", the expression before that.
std::optional<std::string> receiver_before(const Buffer& buffer, std::size_t word_begin);

struct OpenCall {
  std::string name;
  /// The arguments before the cursor. The last is the one being typed, and may be empty.
  Strings arguments;
};

/// The innermost call whose parenthesis is open at `offset`.
std::optional<OpenCall> open_call_at(const Buffer& buffer, std::size_t offset);

/// If "(" follows `word_end`, the first argument, or as much of it as there is.
std::optional<std::string> first_argument_after(const Buffer& buffer, std::size_t word_end);

/// The line up to `offset`, if that line is a preprocessor directive, without the "#".
std::optional<std::string_view> directive_before(const Buffer& buffer, std::size_t offset);

}  // namespace clptx::lang::opencl
