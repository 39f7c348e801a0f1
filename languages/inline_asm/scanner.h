// Finds the asm statements of C, C++, CUDA and OpenCL C by their tokens alone. That reaches the bodies of macros, every
// branch of an #if, half-typed code and headers that no compiler here can parse.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "languages/inline_asm/asm_statement.h"
#include "support/line_index.h"

namespace clptx::lang::inline_asm {

/// A source and its asm statements.
class AsmSource {
 public:
  AsmSource(SharedText text, bool is_opencl);

  [[nodiscard]] const SharedText& text() const { return text_; }
  /// In order. A source without "asm" is not even split into tokens.
  [[nodiscard]] const std::vector<AsmStatement>& statements() const { return statements_; }
  /// Whether a word stands anywhere else in the source, even in a string. A mention of `r` counts for `r5`, which
  /// `r<8>` declares.
  [[nodiscard]] bool mentions_outside(std::string_view word, const Span& statement) const;

 private:
  SharedText text_;
  std::vector<AsmStatement> statements_;
  /// For each word, from its first mention to its last. It is filled on first use.
  mutable std::unordered_map<std::string_view, Span> words_;
};

}  // namespace clptx::lang::inline_asm
