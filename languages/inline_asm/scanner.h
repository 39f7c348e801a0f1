// Finds the asm statements of C, C++, CUDA and OpenCL C by their tokens alone. That reaches the bodies of macros, every
// branch of an #if, half-typed code and headers that no compiler here can parse, and never waits for Clang.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "languages/inline_asm/asm_statement.h"
#include "languages/preprocessor/headers.h"

namespace clptx::lang::inline_asm {

struct NameUse {
  Span name;
  AsmContext context;
};

struct FunctionMentions {
  /// The offsets of its definitions' bodies.
  std::vector<std::uint32_t> bodies;
  /// One that the compiler may find dead is guarded.
  std::vector<NameUse> calls;
};

FunctionMentions find_function(std::string_view name, std::string_view source, const preprocessor::Headers& headers);

/// A source and its asm statements.
class AsmSource {
 public:
  /// With the source's `headers`, it also sees what its macros stand for, and what the functions that it calls do.
  AsmSource(SharedText text, bool is_opencl, const preprocessor::Headers* headers = nullptr);

  [[nodiscard]] const SharedText& text() const { return text_; }
  [[nodiscard]] bool is_opencl() const { return is_opencl_; }
  /// In order. A source that cannot have one is not even split into tokens.
  [[nodiscard]] const std::vector<AsmStatement>& statements() const { return statements_; }
  [[nodiscard]] std::vector<AsmStatement>& statements() { return statements_; }
  /// Where code outside any definition uses a macro that may give a statement, in order. They need `headers`.
  [[nodiscard]] const std::vector<NameUse>& macro_uses() const { return macro_uses_; }
  /// The last that begins at or before the offset, if it reaches that far.
  [[nodiscard]] const AsmStatement* statement_at(std::uint32_t offset) const;
  /// Whether a word stands anywhere else in the source, even in a string. A mention of `r` counts for `r5`, which
  /// `r<8>` declares.
  [[nodiscard]] bool mentions_outside(std::string_view word, const Span& statement) const;

 private:
  SharedText text_;
  bool is_opencl_;
  std::vector<AsmStatement> statements_;
  std::vector<NameUse> macro_uses_;
  /// For each word, from its first mention to its last. It is filled on first use.
  mutable std::unordered_map<std::string_view, Span> words_;
};

}  // namespace clptx::lang::inline_asm
