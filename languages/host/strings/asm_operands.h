// The operands of inline assembly in LLVM and in Rust.
#pragma once

#include "languages/host/strings/quoting.h"

namespace clptx::lang::host {

/// Reads a list of constraints, such as "=f,h,~{memory}".
void read_llvm_constraints(const MappedText& constraints, AsmCall& call);

/// Reads an argument of `asm!` that follows the templates, such as `x = in(reg32) y`.
void read_rust_operand(std::string_view source, const Span& argument, AsmCall& call);

}  // namespace clptx::lang::host
