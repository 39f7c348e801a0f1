// What a text of OpenCL C defines at file scope, read without a compiler and through every branch of `#if`. This is how
// clptx knows what other configurations and other files would make of a name.
#pragma once

#include <optional>

#include "support/c_lexer.h"

namespace clptx::lang::opencl {

/// The views point into the text.
struct Definition {
  std::string_view name;
  /// The whole directive or declaration, with a function's body.
  std::string_view text;
  /// For a macro, what follows its name: any parameters, and its replacement.
  std::optional<std::string_view> macro;
  /// It stands in an `#if` other than the file's include guard.
  bool is_conditional = false;
  /// It is an `#include`, and `name` is the file as it is written there.
  bool is_include = false;
};

std::vector<Definition> definitions_in(std::string_view text);

/// The words of some code that stand where a name may be declared or defined, at any depth.
std::vector<CToken> maybe_declared_in(std::string_view code);

/// The first use of each word that stands only where a value or a type does, and so is declared elsewhere if at all.
std::vector<CToken> free_names_in(std::string_view code);

inline bool is_tag_keyword(std::string_view word) { return word == "struct" || word == "union" || word == "enum"; }

/// The identifiers and keywords of some code, in order.
std::vector<CToken> words_in(std::string_view code);

}  // namespace clptx::lang::opencl
