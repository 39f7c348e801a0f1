// What a builtin, an opcode or a modifier computes, from specs/semantics.toml. Any thread may call these.
#pragma once

#include "support/text.h"

namespace clptx::run {

/// docs/writing-pages.md and docs/ptx-pages.md explain the fields. Those that the entry lacks are empty.
struct Semantics {
  std::string kind;
  std::string operation;
  std::string vector_operation;
  std::string rounding;
  Strings true_for;
  bool is_aligned = false;
};

Semantics builtin_semantics(std::string_view name);

/// Takes an opcode, or a modifier with its dot.
Semantics ptx_semantics(std::string_view word);

}  // namespace clptx::run
