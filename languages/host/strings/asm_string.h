// The template of LLVM's or Rust's inline assembly, as PTX in which `$0`, `$1` and so on are declared by its operands.
#pragma once

#include "languages/document.h"
#include "languages/host/strings/expansion.h"

namespace clptx::lang::host {

/// `is_device_code` says that other assembly in the file is PTX.
bool is_ptx_text(std::string_view text, bool is_device_code);
bool is_ptx_template(const Expansion& text, const AsmCall& call, bool is_device_code);

/// The expansion and the call must outlive the document.
std::unique_ptr<Document> open_asm_string(const Expansion& text, const AsmCall& call,
                                          const Configuration& configuration);

}  // namespace clptx::lang::host
