// Tells from its tokens whether a string is code, of which language, and how much of a program.
#pragma once

#include "support/finding.h"

namespace clptx::lang::host {

enum class Code : std::uint8_t { none, opencl, cuda, ptx };

struct Shape {
  /// It holds statements from inside a function.
  bool is_statements = false;
  /// It cannot be a whole program.
  bool is_part = false;
  /// The text whose findings would depend on what the host adds, and why.
  std::vector<Note> cut_off;
};

/// If it has a kernel and yet is none of these, `why_not` says why.
Code code_of(std::string_view text, std::string& why_not);

/// With `has_branches`, the text is one choice among a template's branches, which the host may never make.
Shape shape_of(std::string_view text, Code code, bool has_branches);

/// Whether a source defines no function, and has what only a function can hold.
bool is_function_body(std::string_view text);

/// A function or other top-level declaration, from the end of the one before.
struct TopLevel {
  Span span;
  /// Up to its first brace.
  Span head;
};

TopLevel declaration_around(std::string_view text, std::uint32_t offset);

}  // namespace clptx::lang::host
